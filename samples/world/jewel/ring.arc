# The server gives random bonuses only to the archetype named "ring".
Object ring
name ring
name_pl rings
face ring.111
type 70
client_type 391
nrof 1
material 1024
weight 15
value 320
body_finger -1
end
