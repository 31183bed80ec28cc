"""Fights, their turn order, attacks and ripostes."""
