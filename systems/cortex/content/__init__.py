"""What comes with the system: characters, foes, the demo, the rules reference and the odds workshop."""
