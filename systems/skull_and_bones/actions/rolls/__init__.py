"""Resolving an action: building a pool, throwing it, rerolling, helping and trying again."""
