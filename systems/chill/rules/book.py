"""The chapters under which a table finds the book's figures, to change them."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Book

book = Book()

TRAITS = book.chapter("traits", _("Traits"))
TESTS = book.chapter("rolls", _("Tests"))
TOKENS = book.chapter("tokens", _("Tokens"))
COMBAT = book.chapter("combat", _("Fights"))
HARM = book.chapter("harm", _("Injuries"))
RESOLVE = book.chapter("resolve", _("Traumas"))
MAKING = book.chapter("making", _("New characters and experience"))
