"""The chapters under which a table finds the book's figures, to change them."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Book

book = Book()

TRAITS = book.chapter("traits", _("Traits"))
ROLLING = book.chapter("rolls", _("The roll"))
COMBAT = book.chapter("combat", pgettext_lazy("skull_and_bones", "Fight"))
GUNS = book.chapter("weapons", pgettext_lazy("skull_and_bones", "Weapons"))
HARM = book.chapter("harm", _("Living and dying"))
HAZARDS = book.chapter("hazards", pgettext_lazy("skull_and_bones", "Hazards"))
MAGIC = book.chapter("magic", _("Magic and Animus"))
DEMONS = book.chapter("demons", _("Demons and sorcerers"))
MAKING = book.chapter("making", _("New characters and experience"))
