Object barrow
name haunted barrow
face barrow.111
type 66
client_type 25012
slaying /emberfen/barrow
hp 7
sp 14
no_pick 1
msg
Cold air breathes up the steps.
endmsg
end
