Object grave
name fallen adventurer's grave
face grave.111
generator 1
other_arch fallen_adventurer
generator_max_map 1
alive 1
no_pick 1
level 4
hp 60
maxhp 60
maxsp 10
ac 8
exp 120
speed -0.01
weight 300000
end
Object fallen_adventurer
name ghost of an adventurer
name_pl ghosts of adventurers
race undead
face fallen_adventurer.111
animation fallen_adventurer
monster 1
alive 1
no_pick 1
undead 1
level 4
hp 40
maxhp 40
Wis 10
ac 7
wc 13
dam 6
attacktype 17
resist_physical 30
resist_cold 100
exp 260
speed -0.16
move_type fly_low
weight 1000
randomitems fallen_adventurer
end
