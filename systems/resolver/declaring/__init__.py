"""How a system says what it has."""
