"""What is stored: characters, the fight, and the draft of the game."""
