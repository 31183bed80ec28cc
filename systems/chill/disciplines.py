"""The disciplines of the Art and of the Evil Way."""

from __future__ import annotations

from functools import partial

from django.utils.translation import gettext_lazy as _

from systems.chill.character import Character
from systems.chill.checks import Check, CheckParams, check_odds
from systems.chill.payments import PAYMENT_HELP, TOKEN, Payment, actors_payments, pay
from systems.chill.rolls import PlainRoll
from systems.chill.sheet_parts import Discipline, drafted, row_choices, row_named
from systems.chill.system import Options, resolver
from systems.chill.tracker import require_able
from systems.resolver import (
    Draft,
    Message,
    Model,
    Name,
    Odds,
    Table,
    View,
    field,
    find_named,
)

USES_ART = Message("chill.uses_art", _("{name} calls on the Art: {discipline}."))
USES_EVIL_WAY = Message("chill.uses_evil_way", _("{name} draws on the Evil Way."))
NO_ROLL = Message("chill.no_roll", _("This discipline takes no roll."))
WHICH_DISCIPLINE = Message("chill.which_discipline", _("Discipline: {discipline}."))


def is_free(character: Character, discipline: Discipline) -> bool:
    """The Art always has its price."""
    return character.npc and discipline.free


def _has_price(view: View[Options], draft: Draft) -> bool:
    character = drafted(view, draft)
    discipline = character and find_named(character.disciplines, draft.get("discipline") or "")
    return not (character and discipline and is_free(character, discipline))


class DisciplineParams(CheckParams):
    discipline: Name = field(..., _("Discipline"), choices=partial(row_choices, rows="disciplines"))
    pay: Payment = field(TOKEN, _("Pay with"), help=PAYMENT_HELP, choices=actors_payments, when=_has_price)


def discipline_odds(view: View[Options], params: DisciplineParams) -> Odds:
    character = view.get(params.actor, Character)
    trait = row_named(character.disciplines, params.discipline, "discipline").trait
    if trait is None:
        view.say(NO_ROLL())
        return {}
    return check_odds(view, character, character.trait(trait, "discipline"), params)


@resolver.action(_("Use a discipline"), id="use_discipline", odds=discipline_odds)
def use_discipline(table: Table[Options], params: DisciplineParams) -> Model:
    """Use a discipline of the Art (a light token) or the Evil Way (a dark one). One with a trait is then tested."""
    character = table.get(params.actor, Character)
    require_able(table, character)
    discipline = row_named(character.disciplines, params.discipline, "discipline")
    if character.npc:
        table.say(USES_EVIL_WAY(name=character))
        table.say(WHICH_DISCIPLINE(discipline=discipline.name), to=character.readers())
    else:
        table.say(USES_ART(name=character, discipline=discipline.name))
    if not is_free(character, discipline):
        pay(table, character, params.pay)
    if discipline.trait is None:
        return Model()
    check = Check.prepare(table, character, character.trait(discipline.trait, "discipline"), params)
    return PlainRoll(check=check.throw(table)).proceed(table)
