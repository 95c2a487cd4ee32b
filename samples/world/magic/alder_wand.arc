Object alder_wand
name wand
name_pl wands
face alder_wand.111
type 109
client_type 711
material 16
weight 700
value 40
skill use magic item
body_range -1
randomitems wand_spells
end
