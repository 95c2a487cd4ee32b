Object boardwalk
name boardwalk
face boardwalk.111
is_floor 1
no_pick 1
end
