Object peat_axe
name peat axe
name_pl peat axes
face peat_axe.111
type 15
client_type 106
nrof 1
dam 7
last_sp 10
attacktype 1
weapontype 3
material 18
weight 8200
value 34
skill one handed weapons
body_arm -1
end
