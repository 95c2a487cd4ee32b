Object bog_water
name bog water
face bog_water.111
animation bog_water
anim_speed 6
client_anim_sync 1
move_block walk
is_water 1
is_floor 1
no_pick 1
end
