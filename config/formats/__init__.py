"""Dates, where ours differ from Django's."""
