Object spell_wisp_light
name wisp light
face spell_wisp_light.111
type 101
subtype 43
level 3
skill pyromancy
sp 8
casting_time 9
path_attuned 524288
dam -1
value 9
invisible 1
no_drop 1
msg
Calls friendly lights to brighten the whole place.
endmsg
end
