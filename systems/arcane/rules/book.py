"""The chapters under which a table finds the book's figures, to change them."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Book

book = Book()

TRAITS = book.chapter("traits", _("Characteristics and skills"))
MAKING = book.chapter("making", pgettext_lazy("arcane", "New characters and experience"))
RESERVES = book.chapter("reserves", _("Fatigue and Dream points"))
COMBAT = book.chapter("combat", pgettext_lazy("arcane", "Fights"))
ACTIONS = book.chapter("actions", _("Actions and reactions"))
MAGIC = book.chapter("magic", pgettext_lazy("arcane", "Magic"))
HARM = book.chapter("harm", _("Wounds and death"))
