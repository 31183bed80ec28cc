"""Rolls that a second character answers."""
