Object chest
name chest
name_pl chests
face chest.111
type 4
client_type 51
hp 2
material 16
weight 32000
value 25
randomitems chest
end
