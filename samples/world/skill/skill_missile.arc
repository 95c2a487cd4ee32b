Object skill_missile
name missile weapons
face skill_missile.111
type 43
subtype 24
skill missile weapons
level 100
invisible 1
no_drop 1
msg
Shoot a bow.
endmsg
end
