Object skill_lockpicking
name lockpicking
face skill_lockpicking.111
type 43
subtype 1
skill lockpicking
level 100
invisible 1
no_drop 1
msg
Open a door without troubling its owner.
endmsg
end
