Object fen_grass
name fen grass
face fen_grass.111
move_slow walk
move_slow_penalty 0.5
is_floor 1
no_pick 1
end
