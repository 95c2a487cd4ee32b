Object ysolde
name Ysolde
face ysolde.111
type 50
race fenfolk
slaying undead,bogling
attacktype 4
path_attuned 524544
path_denied 262144
resist_fear 40
resist_cold -15
randomitems ysolde
msg
The heron who carried the first ember across the water.
endmsg
lore
Ysolde asks three things: keep a lamp lit, feed a stranger, and stand
still until you are sure.
endlore
end
# A god's list recognises this invisible book by its name.
Object god_restore_grace
name restore grace
type 8
invisible 1
no_drop 1
end
