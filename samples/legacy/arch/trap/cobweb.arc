Object cobweb
name cobweb
face cobweb.111
color_fg white
no_pass 1
pass_thru 1
no_pick 1
editable 128
end
