"""Connecting to PostgreSQL, and the private one that serves an installation with no `DATABASE_URL`."""
