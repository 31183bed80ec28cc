"""What every roll is made of, the plain test, and boosts."""
