"""Privations, fire and falls."""
