Object mending_potion
name potion of mending
name_pl potions of mending
face mending_potion.111
type 5
client_type 651
nrof 1
level 5
material 4
weight 600
value 140
arch spell_mend
end
end
