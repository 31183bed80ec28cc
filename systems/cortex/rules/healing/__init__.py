"""Healing: by time, by first aid, and by surgery."""
