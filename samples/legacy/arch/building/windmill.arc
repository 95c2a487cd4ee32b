# The upper tiles block; the lower ones are the way in.
Object windmill
name windmill
face windmill.111
magicmap grey
type 66
no_pass 1
no_pick 1
editable 2
end
More
Object windmill_2
name windmill
face windmill.211
type 66
no_pass 1
no_pick 1
x 1
end
More
Object windmill_3
name windmill
face windmill.311
type 66
walk_on 1
no_pick 1
y 1
end
More
Object windmill_4
name windmill
face windmill.411
type 66
walk_on 1
no_pick 1
x 1
y 1
end
