# A stand-in. In the game, the script of this name gives the player an item from the speaker's inventory.
