Object heron_altar
name altar of Ysolde
face heron_altar.111
animation heron_altar
anim_speed 3
client_anim_random 1
type 56
other_arch ysolde
level 25
glow_radius 2
no_pick 1
end
