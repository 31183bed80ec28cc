"""What is stored: characters, the fight, sealed stances and the sky."""
