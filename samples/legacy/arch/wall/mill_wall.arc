Object mill_wall
name mill wall
face mill_wall.111
color_fg dark_orange
color_bg black
visibility 90
no_pass 1
blocksview 1
no_pick 1
editable 512
end
