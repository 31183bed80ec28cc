"""The book, by chapter: its tables and figures as data, and pure functions that read them."""
