"""Backups of the whole installation: the file, the folder that keeps them, the daily one, and the host's page."""
