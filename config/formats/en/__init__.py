"""Django's English is American."""
