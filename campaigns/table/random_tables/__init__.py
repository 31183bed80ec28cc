"""The GM's random tables."""
