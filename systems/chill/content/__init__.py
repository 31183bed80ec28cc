"""What comes with the game: ready-made characters, the demo, the rules reference and the odds workshop."""
