"""The sentences that quote a table's figures both in a dialog and in the reference."""

from django.utils.translation import gettext

from systems.siege.options import Options
from systems.siege.rules.rolls import SCALE
from systems.siege.rules.sieges.meals import HORSE_DAYS, VERMIN_DAYS
from systems.siege.rules.sieges.morale import HIGHEST_MORALE, SORTIE_MORALE


def meal_help(options: Options) -> str:
    return gettext(
        "Horses give {horses} days of food. Cats, dogs and rats give {vermin}, "
        "on a roll of {face} or more. Each works once."
    ).format(horses=options[HORSE_DAYS], vermin=options[VERMIN_DAYS], face=options[SCALE].success_from)


def sortie_help(options: Options) -> str:
    text = gettext("A won sortie gives the defenders {morale} morale, up to {most}.")
    return text.format(morale=options[SORTIE_MORALE], most=HIGHEST_MORALE)
