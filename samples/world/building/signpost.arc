Object signpost
name signpost
face signpost.111
type 98
client_type 25021
no_pick 1
msg
EMBERFEN, half a mile.
Our lamps are yellow. Do not follow the green ones.
endmsg
end
