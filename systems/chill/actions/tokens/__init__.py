"""Turning and spending tokens, and the boxes of a sheet that stand in for them."""
