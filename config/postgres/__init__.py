"""The private PostgreSQL that serves an installation with no `DATABASE_URL`."""
