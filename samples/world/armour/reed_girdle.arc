Object reed_girdle
name reed girdle
name_pl reed girdles
face reed_girdle.111
type 113
client_type 321
nrof 1
Con 1
food 1
item_power 1
material 32
weight 600
value 520
body_waist -1
end
