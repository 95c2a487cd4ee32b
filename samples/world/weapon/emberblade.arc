Object emberblade
name emberblade
name_pl emberblades
face emberblade.111
animation emberblade
anim_speed 3
client_anim_random 1
type 15
client_type 100
nrof 1
magic 2
Str 1
dam 12
last_sp 7
attacktype 5
resist_fire 30
item_power 7
weapontype 1
material 2
weight 9500
value 42000
skill one handed weapons
body_arm -1
lore
Forged from bog iron over a peat fire, and never quite cooled.
endlore
end
