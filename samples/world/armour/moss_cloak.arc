Object moss_cloak
name moss cloak
name_pl moss cloaks
face moss_cloak.111
type 87
client_type 281
nrof 1
ac 1
resist_cold 10
stealth 1
item_power 1
material 128
weight 1900
value 420
body_shoulder -1
end
