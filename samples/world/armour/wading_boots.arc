Object wading_boots
name wading boots
name_pl pairs of wading boots
face wading_boots.111
type 99
client_type 291
nrof 1
ac 1
resist_physical 3
material 8
weight 2800
value 36
body_foot -2
end
