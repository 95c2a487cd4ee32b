Object loft_bat
name loft bat
race animal
face loft_bat.111
magicmap brown
anim
loft_bat.111
loft_bat.112
mina
monster 1
alive 1
no_pick 1
flying 1
random_move 1
level 2
hp 5
maxhp 5
ac 5
wc 17
dam 2
attacktype 1
immune 4194304
protected 16384
exp 22
speed -0.4
weight 300
editable 1
end
