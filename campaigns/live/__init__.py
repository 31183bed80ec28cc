"""Live updates: server-sent events, fed by PostgreSQL's NOTIFY."""
