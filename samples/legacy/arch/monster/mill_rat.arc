Object mill_rat
name mill rat
race animal
face mill_rat.131
color_fg grey
anim
facings 2
mill_rat.131
mill_rat.132
mill_rat.171
mill_rat.172
mina
monster 1
alive 1
no_pick 1
level 1
hp 7
maxhp 7
ac 10
wc 18
dam 2
attacktype physical poison
immune 1024
vulnerable 4
can_pass_thru 1
exp 14
speed -0.22
weight 1400
randomitems mill_rat
editable 1
end
