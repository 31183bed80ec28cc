"""A siege, and the zones around it."""
