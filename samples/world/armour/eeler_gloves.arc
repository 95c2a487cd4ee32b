Object eeler_gloves
name eeler gloves
name_pl pairs of eeler gloves
face eeler_gloves.111
type 100
client_type 301
nrof 1
Dex 1
resist_physical 2
resist_electricity 15
item_power 1
material 8
weight 450
value 240
body_hand -2
end
