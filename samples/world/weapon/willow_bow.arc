Object willow_bow
name willow bow
name_pl willow bows
face willow_bow.111
type 14
client_type 151
nrof 1
race arrows
dam 5
wc 1
sp 65
attacktype 1
material 16
weight 2400
value 55
skill missile weapons
body_arm -2
end
