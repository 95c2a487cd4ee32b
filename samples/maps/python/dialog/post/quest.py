# A stand-in. In the game, the script of this name moves a quest to a step.
