# A mover: it pushes walkers east.
Object mill_race
name mill race
face mill_race.111
magicmap blue
anim
mill_race.111
mill_race.112
mill_race.113
mina
type 40
sp 3
level 1
speed 0.35
walk_on 1
is_floor 1
no_pick 1
editable 32
end
