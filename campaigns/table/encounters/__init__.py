"""Encounters: groups of foes that the GM prepares, then reveals and sets on the party."""
