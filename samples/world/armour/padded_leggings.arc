Object padded_leggings
name padded leggings
name_pl pairs of padded leggings
face padded_leggings.111
type 16
client_type 254
nrof 1
resist_physical 5
resist_cold 5
material 128
weight 2100
value 28
body_leg -2
end
