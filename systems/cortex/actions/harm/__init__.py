"""Harm: taking damage, reducing it, and the tests that a victim makes."""
