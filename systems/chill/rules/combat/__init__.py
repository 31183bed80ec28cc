"""Combat: initiative, attacks, defence, surprise and reaction."""
