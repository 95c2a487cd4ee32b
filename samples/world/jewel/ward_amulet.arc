Object ward_amulet
name ward amulet
name_pl ward amulets
face ward_amulet.111
type 39
client_type 381
nrof 1
Wis 1
resist_drain 25
resist_fear 25
item_power 3
material 1024
weight 180
value 2600
body_neck -1
end
