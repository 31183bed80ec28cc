"""Keeping a firearm going. Shooting one is an attack: see `combat`."""
