"""Fights: the piece that tracks one, its turns, and the actions that run it."""
