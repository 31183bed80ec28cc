"""The dialogs of combat, and the list of a fighter's moves."""
