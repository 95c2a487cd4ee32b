Object spell_mend
name mend
face spell_mend.111
type 101
subtype 21
level 2
skill praying
grace 5
casting_time 4
path_attuned 256
dam 9
dam_modifier 4
value 15
invisible 1
no_drop 1
msg
Closes small wounds.
endmsg
end
