Object copper_bracers
name copper bracers
name_pl pairs of copper bracers
face copper_bracers.111
type 104
client_type 311
nrof 1
ac 1
resist_physical 4
material 1024
weight 1600
value 85
body_wrist -2
end
