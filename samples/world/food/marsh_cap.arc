Object marsh_cap
name marsh cap
name_pl marsh caps
face marsh_cap.111
type 6
client_type 601
nrof 1
food 35
material 32
weight 70
value 3
end
