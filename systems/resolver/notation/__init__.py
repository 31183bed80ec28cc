"""How formulas are written: from text to a tree."""
