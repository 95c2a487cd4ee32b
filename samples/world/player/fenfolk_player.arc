Object fenfolk_player
name fenfolk
race fenfolk
type 1
face fenfolk.151
animation fenfolk
alive 1
level 1
Dex 1
Con 1
Cha -2
ac 10
wc 20
dam 1
attacktype 1
resist_poison 20
resist_fire -10
food 900
speed 1
move_type walk
weight 62000
can_use_weapon 1
can_use_armour 1
can_use_shield 1
body_range 1
body_arm 2
body_torso 1
body_head 1
body_neck 1
body_skill 1
body_finger 2
body_shoulder 1
body_foot 2
body_hand 2
body_wrist 2
body_waist 1
body_leg 2
randomitems fenfolk_kit
msg
Fenfolk are sure of foot, hard to poison, and smell faintly of eel.
endmsg
end
