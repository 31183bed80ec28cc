"""The opposed test, which attacks and direct spells also use."""
