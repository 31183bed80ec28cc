"""The language of free dice and house rules: text is parsed, bound to a character's figures, then thrown or counted."""
