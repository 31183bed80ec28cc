"""What formulas do: bound to a character's figures, then thrown, counted for odds, or read back in words."""
