"""The steps in which a character is made, and what experience raises."""
