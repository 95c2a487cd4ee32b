Object alder
name alder
face alder.111
move_block walk
no_pick 1
end
Object willow
name willow
face willow.111
move_block walk
no_pick 1
end
Object reeds
name reeds
face reeds.111
no_pick 1
end
Object marsh_flowers
name marsh flowers
face marsh_flowers.111
no_pick 1
end
Object street_lamp
name street lamp
face street_lamp.111
glow_radius 3
move_block walk
no_pick 1
end
Object well
name well
face well.111
move_block walk
no_pick 1
end
Object barrel
name barrel
face barrel.111
move_block walk
no_pick 1
end
Object coracle
name coracle
face coracle.111
no_pick 1
end
Object eel_stall
name eel stall
face eel_stall.111
move_block walk
no_pick 1
end
Object table
name table
face table.111
no_pick 1
end
Object tomb
name tomb
face tomb.111
move_block walk
no_pick 1
end
