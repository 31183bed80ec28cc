"""What is stored: characters, the tokens and the fight."""
