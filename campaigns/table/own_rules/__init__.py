"""The rules that a table writes itself: written rules, gauges, modifiers and triggers."""
