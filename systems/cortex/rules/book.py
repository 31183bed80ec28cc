"""The chapters under which a table finds the book's figures, to change them."""

from django.utils.translation import pgettext_lazy

from systems.resolver import Book

book = Book()

TRAITS = book.chapter("traits", pgettext_lazy("cortex", "Traits"))
MAKING = book.chapter("making", pgettext_lazy("cortex", "New characters and experience"))
ROLLS = book.chapter("rolls", pgettext_lazy("cortex", "Rolls"))
PLOT_POINTS = book.chapter("plot_points", pgettext_lazy("cortex", "Plot points"))
ROUNDS = book.chapter("rounds", pgettext_lazy("cortex", "Rounds"))
COMBAT = book.chapter("attacks", pgettext_lazy("cortex", "Attacks and defences"))
MANOEUVRES = book.chapter("manoeuvres", pgettext_lazy("cortex", "Manoeuvres"))
HARM = book.chapter("harm", pgettext_lazy("cortex", "Damage"))
HEALING = book.chapter("healing", pgettext_lazy("cortex", "Healing"))

MOST_STEPS = 10
"""The most that one figure adds to a die or takes off it, which keeps pools small enough for exact odds."""
