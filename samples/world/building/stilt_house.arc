# Four tiles, each with a picture of its own.
Object stilt_house
name stilt house
face stilt_house.111
type 66
client_type 25012
no_pick 1
end
More
Object stilt_house_2
name stilt house
type 66
no_pick 1
face stilt_house.211
x 1
end
More
Object stilt_house_3
name stilt house
type 66
no_pick 1
face stilt_house.311
y 1
end
More
Object stilt_house_4
name stilt house
type 66
no_pick 1
face stilt_house.411
x 1
y 1
end
