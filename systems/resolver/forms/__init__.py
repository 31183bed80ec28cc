"""What dialogs are told: hints on fields, lists of options, and whom to aim at."""
