Object market_stall
name market stall
face market_stall.111
type 68
auto_apply 1
no_magic 1
randomitems market_stall
is_floor 1
no_pick 1
end
