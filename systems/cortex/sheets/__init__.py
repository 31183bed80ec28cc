"""What is stored: characters, the fight, complex actions and the clock."""
