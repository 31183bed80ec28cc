"""Reads what follows a die's sides: rerolls, explosions, which dice are kept, and what is counted."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _
from lark import Token

from systems.resolver.notation.tree import BadFormula, Count, Dice, Explode, Keep, Reroll, Test

ORDER = ("REROLL", "EXPLODE", "KEEP", "COUNT")


def with_options(dice: Dice, options: Sequence[Token]) -> Dice:
    for place, option in enumerate(options):
        column, text = (option.start_pos or 0) + 1, option.lower().replace(" ", "")
        if place and ORDER.index(options[place - 1].type) >= ORDER.index(option.type):
            raise BadFormula(_("Write each once, in this order: ro or rr, then !, then k, then cs."), column)
        if option.type == "REROLL":
            dice = replace(dice, reroll=_reroll(text, column))
        elif option.type == "EXPLODE":
            test = _test(text.lstrip("!o"), column)
            dice = replace(dice, explode=Explode(test, once=text.startswith("!o"), same_die=text.startswith("!!")))
        elif option.type == "KEEP":
            count = int(text.lstrip("kdhl") or 1)
            dice = replace(dice, keep=Keep(count, highest="l" not in text, drops=text.startswith("d")))
        else:
            dice = replace(dice, counting=_count(text, column))
    return dice


def _reroll(text: str, column: int) -> Reroll:
    test = _test(text.lstrip("ro"), column)
    if not text.startswith(("ro", "rr")) or test is None:
        why = _("Write ro{test} to reroll once, or rr{test} to reroll until it no longer shows.")
        raise BadFormula(why.format(test=text.lstrip("ro") or 1), column)
    return Reroll(test, once=text.startswith("ro"))


def _count(text: str, column: int) -> Count:
    success, *failure = (_test(part, column) for part in text.removeprefix("cs").split("df"))
    if success is None or None in failure:
        raise BadFormula(_("Say which faces count, as in 5d6cs>=5, or 5d6cs>=5df1."), column)
    return Count(success, next(iter(failure), None))


def _test(text: str, column: int) -> Test | None:
    found = re.fullmatch(r"(\D*)(\d+)", text.replace("≥", ">=").replace("≤", "<="))
    if found is None:
        return None
    sign: Any = found[1] or "="
    number = int(found[2])
    if sign in ("<", ">"):  # some tools include the number, and some do not
        why = _("Write {sign}={number} to include {number}, or {sign}={beyond} to leave it out.")
        raise BadFormula(why.format(sign=sign, number=number, beyond=number + (1 if sign == ">" else -1)), column)
    return Test(sign, number)
