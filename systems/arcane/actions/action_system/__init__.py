"""The action system: what a fighter spends in a round, and on what."""
