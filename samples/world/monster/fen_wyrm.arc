# Four tiles share one 64x64 picture, so every part has the same face.
Object fen_wyrm
name fen wyrm
race dragon
face fen_wyrm.x11
animation fen_wyrm
anim_speed 3
monster 1
alive 1
no_pick 1
sleep 1
level 16
hp 640
maxhp 640
sp 60
maxsp 60
Con 12
Pow 10
Wis 15
Int 13
ac -3
wc 0
dam 24
attacktype 5
resist_physical 30
resist_fire 90
resist_cold -40
resist_poison 100
exp 14500
speed -0.28
move_type walk swim
weight 2600000
can_cast_spell 1
randomitems fen_wyrm
lore
The peat under Emberfen has smouldered for three hundred years.
This is why.
endlore
end
More
Object fen_wyrm_2
name fen wyrm
alive 1
no_pick 1
face fen_wyrm.x11
animation fen_wyrm
x 1
end
More
Object fen_wyrm_3
name fen wyrm
alive 1
no_pick 1
face fen_wyrm.x11
animation fen_wyrm
y 1
end
More
Object fen_wyrm_4
name fen wyrm
alive 1
no_pick 1
face fen_wyrm.x11
animation fen_wyrm
x 1
y 1
end
