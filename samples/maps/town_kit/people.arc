Object innkeeper
name innkeeper
face innkeeper.111
race fenfolk
alive 1
no_pick 1
level 4
hp 30
maxhp 30
ac 10
weight 70000
end
Object trader
name trader
face trader.111
race fenfolk
alive 1
no_pick 1
level 4
hp 30
maxhp 30
ac 10
weight 70000
end
# In a speaker's inventory, it runs the dialog file that its name gives.
Object npc_dialog
name dialog
face innkeeper.111
type 116
subtype 6
title Python
slaying /python/dialog/npc_dialog.py
invisible 1
no_drop 1
end
