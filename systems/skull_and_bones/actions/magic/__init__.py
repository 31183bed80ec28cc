"""White and black magic, and the powers of demons."""
