Object mire_beetle
name mire beetle
race insect
face mire_beetle.111
animation mire_beetle
monster 1
alive 1
no_pick 1
unaggressive 1
random_movement 1
level 3
hp 26
maxhp 26
Wis 4
ac 6
wc 15
dam 5
attacktype 65
resist_physical 25
resist_acid 80
exp 60
speed -0.12
move_type walk swim
weight 16000
randomitems forage
end
