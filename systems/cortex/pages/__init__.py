"""What dialogs offer, and what the templates are given."""
