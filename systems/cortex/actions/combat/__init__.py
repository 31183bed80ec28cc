"""Combat: running a fight, a round's actions, attacks, defences and manoeuvres."""
