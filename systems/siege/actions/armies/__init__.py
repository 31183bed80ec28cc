"""Raising and training an army."""
