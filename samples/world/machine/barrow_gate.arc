Object barrow_gate
name barrow gate
face barrow_gate.114
animation barrow_gate
is_animated 0
type 91
wc 3
move_block all
activate_on_push 1
activate_on_release 1
no_pick 1
end
