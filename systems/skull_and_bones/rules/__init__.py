"""The book, by chapter: its tables as data, and pure functions of plain values."""
