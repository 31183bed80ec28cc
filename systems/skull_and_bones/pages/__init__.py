"""What dialogs offer and suggest, by chapter, and what the templates draw."""
