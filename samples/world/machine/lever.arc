# The frames are states, so is_animated 0 must follow the animation line.
Object lever
name lever
face lever.111
animation lever
is_animated 0
type 93
client_type 25042
activate_on_push 1
activate_on_release 1
no_pick 1
end
