Object quagmire
name quagmire
face quagmire.111
color_fg brown
anim
quagmire.111
quagmire.112
mina
type 138
speed 0.06
walk_on 1
slow_move 3
is_floor 1
no_pick 1
editable 8
end
