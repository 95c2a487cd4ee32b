# A stand-in. In the game, the script of this name tests whether the player carries an item.
