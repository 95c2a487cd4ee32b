Object lockpicks
name lockpicks
name_pl sets of lockpicks
face lockpicks.111
type 74
client_type 451
nrof 1
material 2
weight 220
value 110
skill lockpicking
body_skill -1
end
