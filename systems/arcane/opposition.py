"""The opposed test, in its three modes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.character import MAX_ROWS, Character
from systems.arcane.characteristics import Characteristic
from systems.arcane.checks import THRESHOLD, Check, CheckParams
from systems.arcane.contests import Contest, OpposedResult
from systems.arcane.defences import Defence, best_defence
from systems.arcane.economy import Pace, spend_action
from systems.arcane.outcomes import Mode, Throw, Verdict, judge
from systems.arcane.sequels import roller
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
    Option,
    ShortText,
    Table,
    View,
    field,
    fold,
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


def opponents(view: View[Options], attacker: str | None) -> list[Option]:
    """Everyone else who is in play, the other side first."""
    aside = {each.id for each in view.all(Character) if each.offered or each.dead}
    heads = view.heads(Character)
    owned = any(head.id == attacker and head.owner for head in heads)
    others = [head for head in heads if head.id != attacker and head.id not in aside]
    others.sort(key=lambda head: (bool(head.owner) == owned, fold(head.name)))
    return [Option(head.id, head.name) for head in others]


def _resisters(view: View[Options], draft: Draft) -> Sequence[Option]:
    attempt = draft.get("attempt")
    return opponents(view, attempt.get("actor") if isinstance(attempt, dict) else roller(view, draft))


def _has_terms(view: View[Options], draft: Draft) -> bool:
    return draft.get("mode") != Mode.SIMPLIFIED


def _is_callers(view: View[Options], draft: Draft) -> bool:
    character = view.find(draft.get("actor"), Character)
    return _has_terms(view, draft) and bool(character and character.controlled_by(view.caller))


class Resistance(Terms):
    """With no trait, it waits for whoever plays it. The other side may only propose a `characteristic`."""

    actor: Id = piece(Character, _("Who resists"), choices=_resisters)
    skill: ShortText | None = field(None, _("Skill to resist with"), choices=skill_choices, when=_is_callers)
    characteristic: Characteristic | None = field(
        None,
        _("Characteristic to resist with"),
        help=_("With none, whoever resists chooses."),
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


def require_say(table: Table[Options], given: Resistance) -> None:
    if given != Resistance(actor=given.actor, characteristic=given.characteristic):
        table.require_control(table.get(given.actor, Character), field="resistance")


def play(table: Table[Options], contest: Contest) -> Model:
    table.say(OPPOSES[contest.mode](name=contest.check.character(table), target=table.get(contest.target, Character)))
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
    theirs, may_riposte = _expected_resistance(view, open_contest(view, mode, attempt, params.resistance))

    def verdict(roll: int, answer: int) -> Verdict:
        resistance = None if theirs is None else Throw(answer, theirs)
        return judge(mode, Throw(roll, ours), resistance, options, may_riposte=may_riposte)

    return odds_of(Verdict, verdict, 100, 100)


def _expected_resistance(view: View[Options], contest: Contest) -> tuple[int | None, bool]:
    """Its threshold, if it can be rolled at all, and whether it could earn a riposte."""
    target = view.get(contest.target, Character)
    if not contest.able(view, target):
        return None, False
    answer, defence = (contest.planned, contest.defence) if contest.planned else contest.plainest_answer(target)
    view.say(THEIR_THRESHOLD(name=target, threshold=answer.threshold))
    return answer.threshold.total, defence.earns_riposte(view, target)


@resolver.action(pgettext_lazy("arcane", "Opposed test"), result=OpposedResult, odds=opposed_odds)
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
