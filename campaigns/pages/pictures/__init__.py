"""The pages of the pictures."""
