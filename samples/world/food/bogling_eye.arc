# Flesh takes after its owner: weight is a percentage of the monster's.
Object bogling_eye
name eye
name_pl eyes
face bogling_eye.111
type 72
client_type 625
nrof 1
food 8
material 32
weight 1
value 4
end
