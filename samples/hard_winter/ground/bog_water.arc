Object bog_water
name frozen bog
face bog_ice.111
move_slow walk
move_slow_penalty 2
is_floor 1
no_pick 1
end
