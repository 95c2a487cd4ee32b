Object barrow_wight
name barrow wight
race undead
face barrow_wight.131
animation barrow_wight
monster 1
alive 1
no_pick 1
undead 1
level 8
hp 85
maxhp 85
Con 4
Wis 12
Int 11
ac 3
wc 8
dam 11
attacktype 16400
resist_physical 35
resist_fire -30
resist_cold 100
resist_poison 100
resist_fear 100
exp 800
speed -0.14
move_type fly_low
weight 9000
can_see_in_dark 1
can_use_ring 1
body_finger 2
randomitems barrow_wight
lore
The old reed kings were buried with their gold, and they count it
every night.
endlore
end
