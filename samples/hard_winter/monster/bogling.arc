Object bogling
name bogling
name_pl boglings
race bogling
face bogling.131
animation bogling
monster 1
alive 1
no_pick 1
level 2
hp 16
maxhp 16
Con 2
Wis 8
Int 6
ac 11
wc 16
dam 4
attacktype 1025
resist_fire -25
resist_cold 40
resist_acid 20
resist_poison 60
exp 35
speed -0.18
move_type walk
weight 24000
pick_up 6
can_use_weapon 1
can_use_armour 1
body_arm 2
body_torso 1
body_head 1
randomitems bogling
lore
Boglings hatch in the peat cuttings after a wet spring. They steal
whatever shines, dip their spears in toadstool juice, and are afraid
of nothing but fire, herons and being alone.
endlore
end
