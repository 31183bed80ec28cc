"""Rolls: the dice to pick up, what they come to, and complex actions."""
