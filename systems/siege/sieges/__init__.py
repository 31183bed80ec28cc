"""Sieges, day by day. The rules work on plain values, so that the forecast plays the very same ones."""
