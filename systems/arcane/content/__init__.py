"""Ready-made characters, foes, the demo, the rules reference and the odds workshop."""
