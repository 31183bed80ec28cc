"""Combat: initiative, a round's actions, movement, defences and attacks."""
