Object skill_pyromancy
name pyromancy
face skill_pyromancy.111
type 43
subtype 34
skill pyromancy
level 100
invisible 1
no_drop 1
msg
Coax spells out of embers.
endmsg
end
