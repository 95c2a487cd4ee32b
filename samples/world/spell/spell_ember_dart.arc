Object spell_ember_dart
name ember dart
face spell_ember_dart.111
type 101
subtype 5
level 1
skill pyromancy
sp 3
maxsp 14
casting_time 3
path_attuned 2
attacktype 6
dam 7
dam_modifier 2
range 14
other_arch ember_dart
value 12
invisible 1
no_drop 1
msg
Flicks a burning coal at the first thing in its way.
endmsg
end
