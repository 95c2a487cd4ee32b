Object bogling_mound
name bogling mound
race bogling
face bogling_mound.111
animation bogling_mound
anim_speed 12
generator 1
other_arch bogling
generator_max_map 6
alive 1
no_pick 1
level 3
hp 45
maxhp 45
maxsp 3
ac 9
resist_fire -50
exp 90
speed -0.015
weight 400000
end
