"""The day comes first, and the month is a word, so that nobody takes one for the other."""

DATE_FORMAT = "j F Y"
SHORT_DATETIME_FORMAT = "j M Y, H:i"
