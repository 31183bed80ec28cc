"""Rolls that someone else answers."""
