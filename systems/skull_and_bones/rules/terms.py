"""The labels under which a pool of dice, or the damage of a blow, is itemised."""

from django.utils.translation import pgettext_lazy

from systems.resolver import Word


class Term(Word, code="skull_and_bones.Term"):
    """What a sum is made of, besides traits."""

    MASK = "mask", pgettext_lazy("skull_and_bones", "mask")
    POWER = "power", pgettext_lazy("skull_and_bones", "power")
    MANOEUVRE = "manoeuvre", pgettext_lazy("skull_and_bones", "manoeuvre")
    LIMIT = "limit", pgettext_lazy("skull_and_bones", "limit of a pool")
    SUCCESSES = "successes", pgettext_lazy("skull_and_bones", "successes")
    DEFENCE = "defence", pgettext_lazy("skull_and_bones", "defence")
    TALENT = "talent", pgettext_lazy("skull_and_bones", "talent")
    WEAPON = "weapon", pgettext_lazy("skull_and_bones", "weapon")
    CONCENTRATED = "concentrated", pgettext_lazy("skull_and_bones", "concentrated fire")
    BLAST = "blast", pgettext_lazy("skull_and_bones", "near the impact")
