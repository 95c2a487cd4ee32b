Object reed_arrow
name reed arrow
name_pl reed arrows
face reed_arrow.111
type 13
client_type 159
nrof 1
race arrows
dam 2
wc 1
food 25
attacktype 1
material 16
weight 35
value 1
end
