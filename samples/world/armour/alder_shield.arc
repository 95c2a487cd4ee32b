Object alder_shield
name alder shield
name_pl alder shields
face alder_shield.111
type 33
client_type 261
nrof 1
ac 1
resist_physical 7
material 16
weight 5600
value 30
body_arm -1
end
