# A stand-in. In the game, the script of this name takes an item from the player.
