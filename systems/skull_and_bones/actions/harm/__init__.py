"""Taking damage, sharing it out, and dying of it."""
