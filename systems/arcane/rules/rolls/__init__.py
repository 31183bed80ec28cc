"""The standard test: its threshold, and how its d100 is read."""
