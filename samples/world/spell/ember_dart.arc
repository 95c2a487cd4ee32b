Object ember_dart
name ember dart
face ember_dart.111
animation ember_dart
type 102
subtype 5
speed 0.9
move_type fly_low
move_on walk fly_low
glow_radius 1
no_pick 1
end
