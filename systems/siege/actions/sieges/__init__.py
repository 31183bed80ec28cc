"""Running a siege."""
