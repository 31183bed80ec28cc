"""Harm: damage, weapons, and what wounds do."""
