Object bronze_key
name bronze key
face bronze_key.111
name_pl bronze keys
type 21
client_type 810
nrof 1
material 2
weight 60
value 5
end
Object kettle
name kettle
face kettle.111
type 122
client_type 51
container 20000
is_cauldron 1
no_pick 1
end
Object marsh_tea
name cup of marsh tea
face marsh_tea.111
name_pl cups of marsh tea
type 54
client_type 611
nrof 1
food 150
material 4
weight 300
value 20
end
Object skill_brewing
name brewing
face kettle.111
type 43
subtype 6
skill brewing
level 100
invisible 1
no_drop 1
end
