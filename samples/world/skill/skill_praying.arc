Object skill_praying
name praying
face skill_praying.111
type 43
subtype 30
skill praying
level 100
invisible 1
no_drop 1
msg
Ask a god for help.
endmsg
end
