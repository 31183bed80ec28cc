"""Heroes, armies, bands and units."""
