"""The book: its tables and figures as data, and the pure functions that read them."""
