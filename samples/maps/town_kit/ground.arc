Object cobbles
name cobbles
face cobbles.111
is_floor 1
no_pick 1
end
Object flagstones
name flagstones
face flagstones.111
is_floor 1
no_pick 1
end
Object mere
name mere
face mere.111
move_block walk
is_water 1
is_floor 1
no_pick 1
end
Object shore_e
name shore
face shore_e.111
move_block walk
is_water 1
is_floor 1
no_pick 1
end
Object shore_n
name shore
face shore_n.111
move_block walk
is_water 1
is_floor 1
no_pick 1
end
Object shore_ne
name shore
face shore_ne.111
move_block walk
is_water 1
is_floor 1
no_pick 1
end
Object shore_nw
name shore
face shore_nw.111
move_block walk
is_water 1
is_floor 1
no_pick 1
end
Object shore_s
name shore
face shore_s.111
move_block walk
is_water 1
is_floor 1
no_pick 1
end
Object shore_se
name shore
face shore_se.111
move_block walk
is_water 1
is_floor 1
no_pick 1
end
Object shore_sw
name shore
face shore_sw.111
move_block walk
is_water 1
is_floor 1
no_pick 1
end
Object shore_tip_ne
name shore
face shore_tip_ne.111
move_block walk
is_water 1
is_floor 1
no_pick 1
end
Object shore_tip_sw
name shore
face shore_tip_sw.111
move_block walk
is_water 1
is_floor 1
no_pick 1
end
Object shore_w
name shore
face shore_w.111
move_block walk
is_water 1
is_floor 1
no_pick 1
end
