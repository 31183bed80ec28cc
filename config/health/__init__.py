"""Noticing that the database cannot serve, saying so, and bringing the private one back."""
