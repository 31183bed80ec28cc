"""Fighting: stances, damage, several foes, and manoeuvres."""
