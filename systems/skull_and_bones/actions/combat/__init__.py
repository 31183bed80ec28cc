"""Fighting: a single attack, and the rounds of a fight, which are built from the same blows."""
