"""Firearms, automatic weapons, grenades and artillery."""
