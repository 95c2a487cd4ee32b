Object coin_press
name coin press
face coin_press.111
type 103
slaying amber
food 1
other_arch copper_coin
sp 40
move_on walk
no_pick 1
msg
Drop one amber, take forty coppers.
endmsg
end
