Object drift_boots
name drift boots
name_pl pairs of drift boots
face drift_boots.111
color_fg light_blue
type 99
client_type 290
nrof 1
flying 1
ac 1
item_power 2
material 8
weight 900
value 7400
body_foot -2
editable 5120
end
