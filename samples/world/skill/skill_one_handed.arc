Object skill_one_handed
name one handed weapons
face skill_one_handed.111
type 43
subtype 23
skill one handed weapons
level 100
invisible 1
no_drop 1
msg
Fight with a blade or an axe, and keep a hand for a shield.
endmsg
end
