"""Rolls: building a pool, throwing it, and the tests and complex actions made with it."""
