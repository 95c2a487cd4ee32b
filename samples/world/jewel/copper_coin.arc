Object copper_coin
name copper coin
name_pl copper coins
face copper_coin.111
type 36
client_type 2001
nrof 1
race gold and jewels
material 1024
weight 8
value 1
end
