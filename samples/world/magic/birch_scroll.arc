Object birch_scroll
name scroll
name_pl scrolls
face birch_scroll.111
type 111
client_type 661
nrof 1
material 1
weight 90
value 3
skill use magic item
randomitems scroll_spells
end
