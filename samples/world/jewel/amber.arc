Object amber
name amber
name_pl ambers
face amber.111
type 60
client_type 2011
nrof 1
race gold and jewels
material 64
weight 25
value 45
end
