"""What is stored: characters, the fight, and notes on past rolls."""
