"""Opposed rolls: the other side's total is the difficulty, so a tie goes to whoever acts."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import Character
from systems.cortex.dialogs import in_dialog, target_field
from systems.cortex.outcomes import Outcome, Throw, grade, sum_of
from systems.cortex.pools import Effort, Pool, can_roll
from systems.cortex.rolls import PREPARE, Check, RollResult, TestResult, require_peek
from systems.cortex.system import Options, resolver
from systems.cortex.traits import Attribute, skill_choices
from systems.cortex.trials import Attempt, Traits
from systems.resolver import (
    Choice,
    Decision,
    Draft,
    Id,
    Invalid,
    Line,
    Message,
    Model,
    Name,
    Odds,
    Option,
    Table,
    View,
    Word,
    field,
    odds_of,
    piece,
)

OPPOSED = Message("cortex.opposed", _("{outcome} against {name}'s {total}."))
PREVAILS = Message("cortex.prevails", _("{name} prevails"))
OPPOSES = Message("cortex.opposes", _("{name} takes on {target}."))
CHALLENGED = Message("cortex.challenged", _("{name} must roll against {actor}'s {total}."))
PICK = Message("cortex.pick", _("Choose the dice…"))
AWAITS = Message("cortex.awaits", _("the other side has yet to roll."))

ANSWER = "respond"


class Struggle(Word, code="cortex.Struggle"):
    PREVAILS = "prevails", pgettext_lazy("cortex", "Prevails"), "good"
    LOSES = "loses", pgettext_lazy("cortex", "Loses"), "bad"


class Resistance(Word, code="cortex.Resistance"):
    RESISTS = "resists", pgettext_lazy("cortex", "Resists"), "good"
    YIELDS = "yields", pgettext_lazy("cortex", "Yields"), "bad"


def odds_of_resisting(answer: Pool, threat: Callable[[int], Outcome]) -> Odds:
    """`threat` is what a roll already made comes to, against the answer's total."""
    return odds_of(
        Resistance,
        lambda total: Resistance.YIELDS if threat(total).succeeds else Resistance.RESISTS,
        sum_of(answer.sides),
    )


def require_another(character: str, target: str) -> None:
    if target == character:
        raise Invalid(gettext("Choose someone else."), field="target")


def _picks(view: View[Options], draft: Draft) -> type[Contest]:
    return type(view.peek(draft.get("roll"), Contest) or Contest())


def _own_skills(view: View[Options], draft: Draft) -> Sequence[Option]:
    character = in_dialog(view, draft)
    return skill_choices(view, {**draft, "actor": character and character.id}) if _picks(view, draft).free else []


class Riposte(Model):
    attribute: Attribute | None = field(
        None,
        pgettext_lazy("cortex", "Attribute"),
        none=_("As the roll calls for"),
        choices=lambda view, draft: [Option(each.value, each.label) for each in _picks(view, draft).attributes],
    )
    skill: Name | None = field(
        None, pgettext_lazy("cortex", "Skill"), none=_("As the roll calls for"), choices=_own_skills
    )
    second_attribute: Attribute | None = field(
        None, _("Second attribute"), when=lambda view, draft: _picks(view, draft).free and not draft.get("skill")
    )


@resolver.kind("contest", _("Opposed roll"))
class Contest(Check):
    free: ClassVar[bool] = True
    """The other side picks any traits. Otherwise the rule sets them, but for a choice among `attributes`."""
    attributes: ClassVar[Sequence[Attribute]] = tuple(Attribute)

    answer: Throw | None = None
    mirror: Riposte = Riposte()
    """The traits that the other side rolls when it names none."""

    def other(self, view: View[Options]) -> Character:
        return view.get(self.about[-1], Character)

    def to_reach(self) -> int:
        return self.answer.total if self.answer else 0

    def open_throws(self) -> list[str]:
        return ["throw", "answer"] if self.answer else []

    def reading(self, table: Table[Options]) -> Line:
        if not self.answer:
            return AWAITS()
        return OPPOSED(outcome=super().verdict(table), total=self.answer.total, name=self.other(table))

    def verdict(self, table: Table[Options]) -> Line | Word:
        if self.outcome is Outcome.CRITICAL and self.has_criticals:
            return self.outcome
        return PREVAILS(name=self.roller(table) if self.outcome.succeeds else self.other(table))

    def odds(self, view: View[Options], pool: Pool, picked: Riposte | None = None) -> Odds:
        """With no traits picked, against those that the other side rolls by default."""
        pool.tell(view)
        answer, dice = self.answer_pool(view, picked or Riposte(), Effort()), len(pool.sides)

        def outcome(rolled: int, answered: int) -> Struggle:
            return Struggle.PREVAILS if grade(rolled, dice, answered).succeeds else Struggle.LOSES

        return odds_of(Struggle, outcome, sum_of(pool.sides), sum_of(answer.sides))

    def answer_pool(self, view: View[Options], picked: Riposte, given: Effort) -> Pool:
        other, mirror = self.other(view), self.mirror
        if not (picked.skill or picked.second_attribute or picked.attribute):
            usable = mirror.skill and can_roll(view.options, other.rating(mirror.skill))
            picked = mirror if usable else mirror.model_copy(update={"skill": None})
        attribute = picked.attribute or mirror.attribute or Attribute.AGILITY
        return Traits(attribute=attribute, skill=picked.skill, second_attribute=picked.second_attribute).pool(
            view.options, other, given
        )

    def decisions(self, table: Table[Options]) -> list[Decision]:
        if self.answer:
            return super().decisions(table)
        other = self.other(table)
        prompt = CHALLENGED(name=other, total=self.throw.total, actor=self.roller(table))
        choice = Choice(PICK() if self.attributes else PREPARE(), "cortex.oppose", {"roll": self.id}, dialog=True)
        decline = _("Roll the same traits") if self.free else _("Roll")
        return [Decision(ANSWER, other, prompt, [choice], decline, essential=self.free or bool(other.owner))]

    def decline(self, table: Table[Options], decision: Decision) -> None:
        if decision.key == ANSWER:
            self.answer = self.answer_pool(table, Riposte(), Effort()).throw(table)
        super().decline(table, decision)

    def standing(self, table: Table[Options]) -> Model:
        return super().standing(table) if self.answer else RollResult(pool=self.throw.pool, total=self.throw.total)


def plays_target(view: View[Options], draft: Draft) -> bool:
    target = view.find(draft.get("target"), Character)
    return bool(target and target.controlled_by(view.caller))


class OpposedParams(Effort, Attempt, Traits):
    target: Id = target_field(pgettext_lazy("cortex", "Opponent"))
    target_attribute: Attribute | None = field(
        None, _("The opponent's attribute"), none=_("Their choice"), when=plays_target, more=True
    )
    target_skill: Name | None = field(
        None,
        _("The opponent's skill"),
        choices=partial(skill_choices, whose="target", param="target_skill"),
        when=plays_target,
        more=True,
    )

    def prepare(self, view: View[Options]) -> tuple[Pool, Contest]:
        require_another(self.actor, self.target)
        character, target = self.doer(view), view.find(self.target, Character)
        general = character.rating(self.skill).general if self.skill else None
        skill = self.skill if self.skill and target and target.skill_row(self.skill) else general
        mirror = Riposte(attribute=self.attribute, skill=skill, second_attribute=self.second_attribute)
        return self.pool(view.options, character, self), Contest(mirror=mirror, about=[self.actor, self.target])

    @property
    def picked(self) -> Riposte:
        return Riposte(attribute=self.target_attribute, skill=self.target_skill)


def opposed_odds(view: View[Options], params: OpposedParams) -> Odds:
    pool, contest = params.prepare(view)
    return contest.odds(view, pool, params.picked)


@resolver.action(_("Opposed roll"), id="opposed", result=TestResult, odds=opposed_odds)
def opposed(table: Table[Options], params: OpposedParams) -> Model:
    """Roll against someone else's roll. Their traits are theirs to choose: left out, the roll waits for them."""
    pool, contest = params.prepare(table)
    target, answer = contest.other(table), None
    if params.target_attribute or params.target_skill:
        table.require_control(target, field="target_attribute")
        answer = contest.answer_pool(table, params.picked, Effort())
    table.say(OPPOSES(name=pool.character, target=target))
    contest.throw = pool.throw(table)
    contest.answer = answer.throw(table) if answer else None
    return contest.begin(table, pool.character, target)


class OpposeParams(Effort, Riposte):
    roll: Id = piece(Contest, _("Roll"))

    def pool(self, view: View[Options], contest: Contest) -> Pool:
        strays = self.skill or self.second_attribute or self.attribute not in (None, *contest.attributes)
        if strays and not contest.free:
            raise Invalid(gettext("The rule sets the traits of this roll."), field="attribute")
        return contest.answer_pool(view, self, self)


def oppose_odds(view: View[Options], params: OpposeParams) -> Odds:
    contest = require_peek(view, params.roll, Contest)
    pool = params.pool(view, contest)
    pool.tell(view)
    return odds_of_resisting(pool, contest.throw.against)


@resolver.action(pgettext_lazy("cortex", "Oppose"), id="oppose", result=TestResult, odds=oppose_odds)
def oppose(table: Table[Options], params: OpposeParams) -> Model:
    """Answer an opposed roll, a feint or a hold."""
    contest = table.get(params.roll, Contest)
    contest.require(table, ANSWER)
    contest.answer = params.pool(table, contest).throw(table)
    return contest.proceed(table)
