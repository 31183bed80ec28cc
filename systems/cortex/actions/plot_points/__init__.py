"""Plot points: gaining them, and spending them after a roll or on the story."""
