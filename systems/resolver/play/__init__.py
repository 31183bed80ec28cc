"""What a rule is handed: the table, its dice, its explanation and its secrecy."""
