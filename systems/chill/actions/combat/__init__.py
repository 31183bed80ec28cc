"""Combat: running a fight, attacks, surprise and reaction."""
