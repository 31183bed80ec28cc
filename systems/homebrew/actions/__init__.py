"""Rolling, fighting, and changing the game."""
