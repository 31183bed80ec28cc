"""Draws a live page from parts that are kept until what they read changes, and says how two drawings differ."""
