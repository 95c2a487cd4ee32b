# A stand-in. In the game, the script of this name tests the step of a quest.
