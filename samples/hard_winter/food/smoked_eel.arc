Object smoked_eel
name smoked eel
name_pl smoked eels
face smoked_eel.111
type 6
client_type 601
nrof 1
food 220
material 32
weight 650
value 30
end
