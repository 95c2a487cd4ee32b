Object lamplighter
name Maren the lamplighter
race fenfolk
face lamplighter.111
animation lamplighter
anim_speed 4
monster 1
alive 1
no_pick 1
unaggressive 1
stand_still 1
level 5
hp 40
maxhp 40
Wis 9
ac 9
wc 14
dam 3
attacktype 1
speed -0.08
move_type walk
glow_radius 3
weight 58000
randomitems purse
msg
@match barrow|wight
The reed kings lie north of the boardwalk. They lie badly. Take fire.
@match bogling|boglings
Thieves, all of them. Burn the mound or you will be at it all night.
@match wyrm|emberblade
My grandfather went after the wyrm with the emberblade. The wyrm still
has it, as far as I know.
@match *
Keep to the boards, stranger. Ask me about the barrow, the boglings or
the wyrm.
endmsg
lore
Maren lights forty lamps each dusk, so that travellers can tell the
path from the wisps.
endlore
end
