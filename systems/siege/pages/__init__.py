"""What dialogs offer, and what templates are given."""
