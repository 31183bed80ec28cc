"""The circumstances that every roll's dialog asks for, and the dialog of the plain test."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.actions.params import Circumstances
from systems.chill.actions.rolls.boosts import SpendParams
from systems.chill.actions.rolls.plain import TestParams
from systems.chill.options import Options
from systems.chill.pages.magic import drafted_discipline
from systems.chill.pages.tokens import actors_payments
from systems.chill.pages.traits import trait_choices
from systems.chill.rules.attributes import BODY
from systems.chill.rules.harm.injuries import BLOOD_LOSS
from systems.chill.rules.tokens import BOOST
from systems.chill.sheets.character import Character
from systems.resolver import Draft, Option, View, drafted, hint

DIFFICULTIES = (Option(20, _("Easy")), Option(0, _("Average")), Option(-20, _("Hard")), Option(-40, _("Dire")))
"""Shortcuts of our own. The book has no scale of difficulty, and any modifier can be typed."""


def rolls_a_die(view: View[Options], draft: Draft) -> bool:
    """Only a discipline may be used with no die, and so with no circumstances."""
    discipline = drafted_discipline(view, draft)
    return discipline is None or discipline.trait is not None


def _roller(view: View[Options], draft: Draft) -> Character | None:
    return drafted(view, draft, Character) if rolls_a_die(view, draft) else None


def edge_choices(view: View[Options], draft: Draft) -> list[Option]:
    roller = _roller(view, draft)
    return [Option(each.name, f"{each.name} +{each.modifier}") for each in roller.edges] if roller else []


def drawback_choices(view: View[Options], draft: Draft) -> list[Option]:
    roller = _roller(view, draft)
    return [Option(each.name, f"{each.name} −{each.modifier}") for each in roller.drawbacks] if roller else []


def effort_would_bleed(view: View[Options], draft: Draft) -> bool:
    roller = _roller(view, draft)
    return roller is not None and roller.health.bleeds_on_effort


def is_physical(view: View[Options], draft: Draft) -> bool:
    """A test of the body, or a roll that has a target: an attack or first aid."""
    character = drafted(view, draft, Character)
    trait = character.find_trait(draft.get("trait") or "") if character else None
    return "target" in draft or (trait is not None and trait.attribute in BODY)


def boost_payments(view: View[Options], draft: Draft) -> list[Option]:
    return actors_payments(view, draft) if view.options.boosts_per_test and rolls_a_die(view, draft) else []


def effort_label(options: Options) -> dict[str, Any]:
    return {
        "label": gettext("This is an effort (−{loss} stamina, with that open injury)").format(loss=options[BLOOD_LOSS])
    }


def boost_label(options: Options) -> dict[str, Any]:
    return {"label": gettext("+{boost} before the roll").format(boost=options[BOOST])}


hint(Circumstances, "modifier", chips=DIFFICULTIES, when=rolls_a_die)
hint(Circumstances, "edges", choices=edge_choices)
hint(Circumstances, "drawbacks", choices=drawback_choices)
hint(Circumstances, "effort", when=effort_would_bleed, suggest=is_physical, reworded=effort_label)
hint(Circumstances, "boost", choices=boost_payments, reworded=boost_label)
hint(TestParams, "trait", choices=trait_choices)
hint(SpendParams, "pay", choices=actors_payments)
