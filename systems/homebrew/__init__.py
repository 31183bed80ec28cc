"""A table's own game, which its GM builds in the browser."""
