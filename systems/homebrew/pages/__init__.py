"""What the dialogs, the sheet and the builder need."""
