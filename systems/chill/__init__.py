"""Chill, third edition: envoys of SAVE against the Unknown."""
