Object moonstone
name moonstone
name_pl moonstones
face moonstone.111
type 60
client_type 2011
nrof 1
race gold and jewels
material 64
weight 35
value 160
end
