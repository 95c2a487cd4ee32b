Object drystone_0
name drystone wall
face drystone_0.111
move_block all
blocksview 1
no_pick 1
end
Object drystone_1_1
name drystone wall
face drystone_1_1.111
move_block all
blocksview 1
no_pick 1
end
Object drystone_1_2
name drystone wall
face drystone_1_2.111
move_block all
blocksview 1
no_pick 1
end
Object drystone_1_3
name drystone wall
face drystone_1_3.111
move_block all
blocksview 1
no_pick 1
end
Object drystone_1_4
name drystone wall
face drystone_1_4.111
move_block all
blocksview 1
no_pick 1
end
Object drystone_2_1_1
name drystone wall
face drystone_2_1_1.111
move_block all
blocksview 1
no_pick 1
end
Object drystone_2_1_2
name drystone wall
face drystone_2_1_2.111
move_block all
blocksview 1
no_pick 1
end
Object drystone_2_2_1
name drystone wall
face drystone_2_2_1.111
move_block all
blocksview 1
no_pick 1
end
Object drystone_2_2_2
name drystone wall
face drystone_2_2_2.111
move_block all
blocksview 1
no_pick 1
end
Object drystone_2_2_3
name drystone wall
face drystone_2_2_3.111
move_block all
blocksview 1
no_pick 1
end
Object drystone_2_2_4
name drystone wall
face drystone_2_2_4.111
move_block all
blocksview 1
no_pick 1
end
Object drystone_3_1
name drystone wall
face drystone_3_1.111
move_block all
blocksview 1
no_pick 1
end
Object drystone_3_2
name drystone wall
face drystone_3_2.111
move_block all
blocksview 1
no_pick 1
end
Object drystone_3_3
name drystone wall
face drystone_3_3.111
move_block all
blocksview 1
no_pick 1
end
Object drystone_3_4
name drystone wall
face drystone_3_4.111
move_block all
blocksview 1
no_pick 1
end
Object drystone_4
name drystone wall
face drystone_4.111
move_block all
blocksview 1
no_pick 1
end
