"""The chapters under which a table finds the book's figures, to change them."""

from django.utils.translation import pgettext_lazy

from systems.resolver import Book

book = Book()

D20 = book.chapter("rolls", pgettext_lazy("siege", "The d20"))
ARMIES = book.chapter("armies", pgettext_lazy("siege", "Armies"))
FORTS = book.chapter("fortresses", pgettext_lazy("siege", "Fortresses"))
HUNGER = book.chapter("days", pgettext_lazy("siege", "Hunger and morale"))
BESIEGING = book.chapter("besieging", pgettext_lazy("siege", "Foraging and bombardment"))
BATTLES = book.chapter("battles", pgettext_lazy("siege", "Battles"))
ABILITIES = book.chapter("abilities", pgettext_lazy("siege", "Abilities"))
HEROES = book.chapter("heroes", pgettext_lazy("siege", "Heroes"))
