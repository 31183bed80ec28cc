"""Fighting a battle."""
