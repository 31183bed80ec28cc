"""Force de l'esprit, Kris's supplement of mind powers for Space Aces."""
