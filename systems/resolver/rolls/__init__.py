"""Rolls that wait for a choice, and those that someone else answers."""
