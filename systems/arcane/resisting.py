"""Answering an attempt: resisting, dodging, parrying for oneself or an ally, and a resistance added after the fact."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.calls import RESISTING, allies
from systems.arcane.character import Character
from systems.arcane.characteristics import Characteristic, Term
from systems.arcane.checks import check_odds
from systems.arcane.contests import Contest, OpposedResult
from systems.arcane.defences import Defence
from systems.arcane.fight import counted
from systems.arcane.opposition import MODE_HELP, OPPOSES, Resistance, open_contest
from systems.arcane.outcomes import Mode
from systems.arcane.sequels import PastRoll, Sequel, event_param, noted
from systems.arcane.system import Options, resolver
from systems.arcane.thresholds import Terms, skill_choices
from systems.resolver import (
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Odds,
    Option,
    Refused,
    ShortText,
    Sum,
    Table,
    View,
    Who,
    field,
    piece,
)

WAIVES = Message("arcane.waives", _("{name} saves their reaction."))


def _has_choice_of_defence(view: View[Options], draft: Draft) -> bool:
    contest = view.peek(draft.get("roll"), Contest)
    return bool(contest and contest.mode is Mode.COMBAT and contest.target == draft.get("actor"))


class AnswerParams(Model):
    roll: Id = piece(Contest, _("Roll"))


class DefenceParams(AnswerParams):
    # Not an `actor`, whose roll would answer every other attack that waits for them. The rule checks control.
    actor: Id | None = piece(Character, "", None, help=_("Who resists. Left out, the target."))
    defence: Defence = field(
        Defence.PARRY, pgettext_lazy("arcane", "Defence"), public=True, when=_has_choice_of_defence
    )


class ResistParams(Terms, DefenceParams):
    skill: ShortText | None = field(
        None, pgettext_lazy("arcane", "Skill"), none=_("The usual one"), choices=skill_choices
    )
    characteristic: Characteristic | None = field(
        None,
        pgettext_lazy("arcane", "Characteristic"),
        none=_("The usual one"),
        when=lambda view, draft: not draft.get("skill"),
    )


def resist_odds(view: View[Options], params: ResistParams) -> Odds:
    contest = view.peek(params.roll, Contest)
    assert contest, "a param's piece is checked before the odds"
    if contest.mode is Mode.SIMPLIFIED:
        return check_odds(view, Sum.of(contest.check.roll, Term.ROLL_TO_MATCH))
    character = view.get(params.actor or contest.target, Character)
    return check_odds(view, contest.prepare_answer(character, params, params.defence).threshold)


def _require_cover(table: Table[Options], contest: Contest, ally: Character, defence: Defence) -> None:
    table.require_control(ally)
    if ally.id not in {each.id for each in allies(table, contest)}:
        raise Refused(gettext("{name} cannot step in.").format(name=ally.name))
    if defence is not Defence.PARRY:
        raise Invalid(gettext("One can parry for an ally, but not dodge."), field="defence")


@resolver.action(pgettext_lazy("arcane", "Resist"), id="resist", result=OpposedResult, odds=resist_odds)
def resist(table: Table[Options], params: ResistParams) -> Model:
    """Roll the resistance that an attempt waits for. In a fight, `actor` may be an ally who parries for the target."""
    contest = table.get(params.roll, Contest)
    character = table.get(params.actor or contest.target, Character)
    if character.id == contest.target:
        contest.require(table, RESISTING)
    else:
        _require_cover(table, contest, character, params.defence)
    contest.about = list(dict.fromkeys([*contest.about, character.id]))
    contest.resist(table, contest.prepare_answer(character, params, params.defence), params.defence)
    return contest.proceed(table)


@resolver.action(_("Save the reaction"), id="waive", result=OpposedResult)
def waive(table: Table[Options], params: AnswerParams) -> Model:
    """Under the action system, spend no reaction on an attack. An ally may still parry it."""
    contest = table.get(params.roll, Contest)
    contest.require(table, RESISTING)
    if not (contest.mode is Mode.COMBAT and counted(table, contest.target)):
        raise Refused(gettext("This resistance costs nothing, and is always rolled."))
    contest.declined.append(RESISTING)
    table.say(WAIVES(name=table.get(contest.target, Character)))
    return contest.proceed(table)


def _modes(view: View[Options], draft: Draft) -> Sequence[Option]:
    return [Option(mode.value, mode.label) for mode in (Mode.STANDARD, Mode.SIMPLIFIED)]


class AddResistanceParams(Model):
    event: int = event_param()
    mode: Literal["standard", "simplified"] = field(
        "standard", _("Kind of opposition"), help=MODE_HELP, choices=_modes, public=True
    )
    resistance: Resistance = field(...)


@resolver.action(_("Add a resistance"), id="add_resistance", who=Who.GM, result=OpposedResult, rolls=True)
def add_resistance(table: Table[Options], params: AddResistanceParams) -> Model:
    """Let someone resist a test that has already succeeded. `event` is that test's `seq`."""
    past = PastRoll.at(table, params.event)
    if past.recap.mode:
        raise Invalid(gettext("That entry of the log is not a standard test."), field="event")
    if not past.recap.succeeded:
        raise Refused(gettext("That test failed: there is nothing to resist."))
    if noted(table, past.origin, Sequel.RESISTED, params.resistance.actor):
        raise Refused(gettext("They have already resisted that test."))
    contest = open_contest(table, Mode(params.mode), past.as_rolled(), params.resistance)
    character, target = contest.check.character(table), table.get(contest.target, Character)
    past.follow(table, Sequel.RESISTED, target.id)
    contest.about = [character.id, target.id]
    table.say(OPPOSES[contest.mode](name=character, target=target))
    contest.check.tell(table)
    contest.advance(table)
    return contest.proceed(table)
