Object marsh_wisp
name marsh wisp
race spirit
face marsh_wisp.111
animation marsh_wisp
anim_speed 2
monster 1
alive 1
no_pick 1
level 4
hp 18
maxhp 18
sp 20
maxsp 20
Pow 6
Wis 10
ac 2
wc 13
dam 3
attacktype 36
resist_physical 50
resist_fire 100
resist_cold -60
exp 160
speed -0.3
move_type fly_low
attack_movement 33
glow_radius 2
weight 50
can_cast_spell 1
randomitems marsh_wisp
lore
A light that wants company. Do not follow it.
endlore
end
