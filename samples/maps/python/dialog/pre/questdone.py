# A stand-in. In the game, the script of this name tests whether a quest is finished.
