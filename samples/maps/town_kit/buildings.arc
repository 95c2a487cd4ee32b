Object inn
name The Heron and Eel
face inn.x11
type 66
client_type 25012
hp -1
sp -1
no_pick 1
end
More
Object inn_2
name The Heron and Eel
face inn.x11
type 66
no_pick 1
x 1
end
More
Object inn_3
name The Heron and Eel
face inn.x11
type 66
no_pick 1
x 2
end
More
Object inn_4
name The Heron and Eel
face inn.x11
type 66
no_pick 1
y 1
end
More
Object inn_5
name The Heron and Eel
face inn.x11
type 66
no_pick 1
x 1
y 1
end
More
Object inn_6
name The Heron and Eel
face inn.x11
type 66
no_pick 1
x 2
y 1
end
Object trading_post
name trading post
face trading_post.x11
type 66
client_type 25012
hp -1
sp -1
no_pick 1
end
More
Object trading_post_2
name trading post
face trading_post.x11
type 66
no_pick 1
x 1
end
More
Object trading_post_3
name trading post
face trading_post.x11
type 66
no_pick 1
y 1
end
More
Object trading_post_4
name trading post
face trading_post.x11
type 66
no_pick 1
x 1
y 1
end
Object timber_wall
name timber wall
face timber_wall.111
type 77
move_block all
blocksview 1
no_pick 1
end
Object palisade
name palisade
face palisade.111
type 77
move_block all
no_pick 1
end
Object doormat
name way out
face doormat.111
type 66
client_type 25012
hp -1
sp -1
no_pick 1
end
Object barrow_steps
name steps
face barrow_steps.111
type 66
client_type 25012
hp -1
sp -1
no_pick 1
end
Object shop_mat
name shop mat
face shop_mat.111
type 69
move_on walk fly_low
no_pick 1
end
Object locked_door
name locked door
face locked_door.111
type 20
move_block all
blocksview 1
no_pick 1
end
