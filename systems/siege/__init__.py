"""Kris's armies, sieges and mass battles, for Quest or beside any other game."""
