Object eelskin_jerkin
name eelskin jerkin
name_pl eelskin jerkins
face eelskin_jerkin.111
type 16
client_type 254
nrof 1
ac 2
resist_physical 12
last_sp 12
gen_sp_armour 6
material 8
weight 7500
value 65
body_torso -1
end
