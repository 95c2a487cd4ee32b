# A stand-in. In the game, the script of this name answers from the dialog file that its hook names.
