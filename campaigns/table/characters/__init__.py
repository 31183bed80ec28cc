"""A character's life, in any system: being made, gaining experience, and owning things."""
