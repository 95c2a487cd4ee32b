Object pressure_plate
name pressure plate
face pressure_plate.111
magicmap grey
type 98
walk_on 1
fly_on 1
walk_off 1
fly_off 1
no_pick 1
editable 32
msg
Click. Somewhere overhead, the millstones start to turn.
endmsg
end
