"""Harm: dealing injuries and traumas, and what happens to the dying."""
