"""What a sheet shows of a character's making, experience and possessions."""
