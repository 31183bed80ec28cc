"""Healing: by time, by a second wind, by first aid and by surgery."""
