"""Heroes, and the units that they raise and train."""
