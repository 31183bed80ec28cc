"""Cortex Classic, as Serenity plays it, with one table's house rules."""
