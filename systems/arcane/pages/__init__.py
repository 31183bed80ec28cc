"""What dialogs offer, and what templates draw."""
