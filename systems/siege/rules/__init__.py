"""The book: its tables as data, and the functions that read them."""
