"""Reading the log, searching it, and wording its lines."""
