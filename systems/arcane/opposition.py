"""The opposed test, in its three modes."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.character import MAX_ROWS, Character
from systems.arcane.characteristics import Characteristic
from systems.arcane.checks import THRESHOLD, Check, CheckParams
from systems.arcane.contests import Contest, OpposedResult
from systems.arcane.defences import Defence, best_defence
from systems.arcane.economy import Pace, spend_action
from systems.arcane.opponents import resisters
from systems.arcane.outcomes import Mode, Throw, Verdict, judge
from systems.arcane.system import Options, resolver
from systems.arcane.thresholds import DIFFICULTIES, Terms, skill_choices
from systems.resolver import (
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Name,
    Odds,
    ShortText,
    Table,
    View,
    field,
    odds_of,
    piece,
)

OPPOSES = {
    Mode.STANDARD: Message("arcane.opposes", _("Opposed test: {name} against {target}.")),
    Mode.SIMPLIFIED: Message("arcane.opposes_simply", _("Simplified opposed test: {name} against {target}.")),
    Mode.COMBAT: Message("arcane.attacks", _("{name} attacks {target}.")),
}
THEIR_THRESHOLD = Message("arcane.their_threshold", _("{name} resists under: {threshold}."))

MODE_HELP = _("Standard: the wider margin wins. Simplified: resist under the attempt's roll.")


def _has_terms(view: View[Options], draft: Draft) -> bool:
    return draft.get("mode") != Mode.SIMPLIFIED


def _is_callers(view: View[Options], draft: Draft) -> bool:
    character = view.find(draft.get("actor"), Character)
    return _has_terms(view, draft) and bool(character and character.controlled_by(view.caller))


class Resistance(Terms):
    """With no trait, it waits for whoever plays it. The other side may only propose a `characteristic`."""

    actor: Id = piece(Character, _("Who resists"), choices=resisters)
    skill: ShortText | None = field(
        None, _("Skill to resist with"), none=_("No skill"), choices=skill_choices, when=_is_callers
    )
    characteristic: Characteristic | None = field(
        None,
        _("Characteristic to resist with"),
        none=_("Their choice"),
        when=lambda view, draft: _has_terms(view, draft) and not draft.get("skill"),
    )
    modifier: int = field(
        0, _("Circumstances of the resistance"), ge=-200, le=200, chips=DIFFICULTIES, when=_is_callers
    )
    # With no label, these stay out of the form: with the trait left blank, the resister gets a full one.
    innate: bool = field(False)
    arcanes: list[Name] = field(list, max_length=MAX_ROWS)
    reputation: Name | None = field(None)
    fatigue: int = field(0, ge=0, le=100)
    under: int | None = field(None, ge=0, le=200)
    defence: Defence | None = field(
        None, help=_("In combat. Left out, a roll on Agility dodges and any other parries.")
    )


@contextmanager
def blaming(param: str) -> Iterator[None]:
    try:
        yield
    except Invalid as problem:
        raise problem.under(param) from None


def open_contest(view: View[Options], mode: Mode, attempt: Check, given: Resistance) -> Contest:
    """Sets the resistance up, and raises whatever there is to refuse in it."""
    target = view.get(given.actor, Character)
    if target.id == attempt.actor:
        raise Invalid(gettext("Choose someone else."), field="resistance.actor")
    target.require_alive()
    against = given.characteristic or (None if mode is Mode.COMBAT else attempt.characteristic)
    contest = Contest(mode=mode, check=attempt, target=target.id, against=against)
    if given != Resistance(actor=given.actor) and target.controlled_by(view.caller):
        with blaming("resistance"):
            contest.planned = contest.prepare_answer(target, given, given.defence or best_defence(target))
        contest.defence = given.defence or Defence.rolled_on(contest.planned.characteristic)
    return contest


def aimed_at(table: Table[Options], check: Check, target: str, mode: Mode) -> Contest:
    """A contest whose resistance is all the target's to choose."""
    if target == check.actor:
        raise Invalid(gettext("Choose someone else."), field="target")
    table.get(target, Character).require_alive()
    return Contest(mode=mode, check=check, target=target, about=[check.actor, target])


def require_say(table: Table[Options], given: Resistance) -> None:
    if given != Resistance(actor=given.actor, characteristic=given.characteristic):
        table.require_control(table.get(given.actor, Character), field="resistance")


def play(table: Table[Options], contest: Contest, opening_words: Message | None = None) -> Model:
    attacker, target = contest.check.character(table), table.get(contest.target, Character)
    table.say((opening_words or OPPOSES[contest.mode])(name=attacker, target=target))
    contest.check.throw(table)
    contest.advance(table)
    return contest.proceed(table)


class OpposedParams(Model):
    mode: Mode = field(..., _("Kind of opposition"), help=MODE_HELP, public=True)
    attempt: CheckParams = field(...)
    resistance: Resistance = field(...)


def opposed_odds(view: View[Options], params: OpposedParams) -> Odds:
    with blaming("attempt"):
        attempt = Check.prepare(view.get(params.attempt.actor, Character), params.attempt)
    view.say(THRESHOLD(threshold=attempt.threshold))
    options, mode, ours = view.options, params.mode, attempt.threshold.total
    if mode is Mode.SIMPLIFIED:  # which reads nothing of the other sheet
        return odds_of(
            Verdict, lambda a, b: judge(mode, Throw(a, ours), Throw(b, a), options, may_riposte=False), 100, 100
        )
    contest = open_contest(view, mode, attempt, params.resistance)
    answers = {hit: _expected_resistance(view, contest, hit=hit) for hit in (True, False)}
    totals = {hit: answer.threshold.total for hit, (answer, _may) in answers.items() if answer}
    if theirs := answers[True][0]:
        view.say(THEIR_THRESHOLD(name=view.get(contest.target, Character), threshold=theirs.threshold))

    def verdict(roll: int, face: int) -> Verdict:
        throw = Throw(roll, ours)
        hit = throw.outcome(options).succeeds
        resistance = Throw(face, totals[hit]) if hit in totals else None
        return judge(mode, throw, resistance, options, may_riposte=answers[hit][1])

    return odds_of(Verdict, verdict, 100, 100)


def _expected_resistance(view: View[Options], contest: Contest, *, hit: bool) -> tuple[Check | None, bool]:
    """What would be rolled against a hit or a miss, if anything, and whether it could earn a riposte."""
    target = view.get(contest.target, Character)
    defence = contest.defence if contest.planned else contest.plainest_defence(view, target, hit=hit)
    if defence is None or not contest.able(view, target):
        return None, False
    return contest.planned or contest.prepare_answer(target, Terms(), defence), defence.earns_riposte(view, target)


@resolver.action(pgettext_lazy("arcane", "Opposed test"), id="opposed", result=OpposedResult, odds=opposed_odds)
def opposed(table: Table[Options], params: OpposedParams) -> Model:
    """One character attempts and another resists. Under the action system, `combat` is a quick attack."""
    require_say(table, params.resistance)
    character = table.get(params.attempt.actor, Character)
    with blaming("attempt"):
        attempt = Check.prepare(character, params.attempt)
    contest = open_contest(table, params.mode, attempt, params.resistance)
    if params.mode is Mode.COMBAT:
        spend_action(table, character, Pace.QUICK)
    return play(table, contest)
