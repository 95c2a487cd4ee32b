Object barrow_wall
name barrow wall
face barrow_wall.111
type 77
move_block all
blocksview 1
no_pick 1
end
