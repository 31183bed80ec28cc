"""Sieges, day by day. These rules change a `SiegeState` in place, so that the forecast plays the very same ones."""
