"""Resolving an action: the pool, its successes, rerolls, help and retries."""
