Object fire_opal
name fire opal
name_pl fire opals
face fire_opal.111
type 60
client_type 2011
nrof 1
race gold and jewels
material 64
weight 30
value 750
end
