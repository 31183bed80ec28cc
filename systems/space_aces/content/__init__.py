"""What comes with the game: its demo and reference, and the steps that make an adept."""
