"""Searching the log in PostgreSQL, through a cache of each event's text as each reader gets it."""
