"""Arcane: a d100 game of tests, margins and Dream points."""
