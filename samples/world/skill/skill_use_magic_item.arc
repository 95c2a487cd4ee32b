Object skill_use_magic_item
name use magic item
face skill_use_magic_item.111
type 43
subtype 26
skill use magic item
level 100
invisible 1
no_drop 1
msg
Point wands and read scrolls.
endmsg
end
