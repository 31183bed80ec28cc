"""How a definition is read: pure functions of a game and of plain values."""
