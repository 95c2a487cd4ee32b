Object barrow_helm
name barrow helm
name_pl barrow helms
face barrow_helm.111
type 34
client_type 271
nrof 1
ac 1
resist_physical 6
resist_fear 30
item_power 1
material 2
weight 4200
value 380
body_head -1
end
