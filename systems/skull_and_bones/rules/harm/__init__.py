"""Wounds, and dying of them."""
