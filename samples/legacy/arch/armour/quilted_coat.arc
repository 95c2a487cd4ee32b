Object quilted_coat
name quilted coat
name_pl quilted coats
face quilted_coat.111
magicmap khaki
type 16
client_type 254
nrof 1
ac 1
armour 8
protected 16
last_heal 4
last_sp 13
material 128
weight 4800
value 32
body_torso -1
editable 1024
end
