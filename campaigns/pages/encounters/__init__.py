"""The pages of the encounters."""
