"""The dialogs of a battle, and its board."""
