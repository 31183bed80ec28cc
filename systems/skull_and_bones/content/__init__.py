"""What comes with the game: ready-made characters, foes, the demo, the rules reference and the odds workshop."""
