"""A roll that plot points may still raise."""

from __future__ import annotations

from typing import ClassVar, TypeVar

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from systems.cortex.character import Character
from systems.cortex.dialogs import point_choices
from systems.cortex.outcomes import Outcome, Throw
from systems.cortex.pools import spend
from systems.cortex.system import MAX_PLOT_POINTS, Options, resolver
from systems.resolver import (
    Choice,
    Decision,
    Id,
    Line,
    Message,
    Missing,
    Model,
    Sheet,
    Table,
    View,
    Waiting,
    Word,
    actor,
    field,
    piece,
)

STANDS_AT = Message("cortex.stands_at", _("{name} has {total}: {reading}"))
ANSWERS_WITH = Message("cortex.answers_with", _("{name} answers with {total}. For {roller}: {reading}"))
SPEND = Message("cortex.spend", lambda n: ngettext("{count} point → {reading}", "{count} points → {reading}", n))
SPEND_SOME = Message("cortex.spend_some", _("Add plot points…"))
SPEND_MORE = Message("cortex.spend_more", _("Another amount…"))
PREPARE = Message("cortex.prepare", _("See the odds, or add a plot die…"))
BOOSTS = Message(
    "cortex.boosts",
    lambda n: ngettext(
        "{name} adds {count} plot point, for {total}.", "{name} adds {count} plot points, for {total}.", n
    ),
)
VERDICT = Message("cortex.verdict", _("{outcome} against {difficulty}."))
FOR_NOW = Message("cortex.for_now", _("{name}, so far: {reading}"))
COMES_TO = Message("cortex.comes_to", _("{name}: {reading}"))

QUICK_CHOICES = 2


class Pending(Waiting):
    """One link of a chain, such as attack, damage, Endurance test: each may start the next as it settles."""

    befalls: ClassVar[bool] = False
    """It happens to a character, whose player answers it even when its cause is a secret."""

    def begin(self, table: Table[Options], *about: Sheet) -> Model:
        """Name last whoever answers it."""
        audience, earlier = table.audience, table.pending
        for sheet in about:
            audience &= sheet.known_to()
        if self.befalls:
            audience |= about[-1].controllers()
        self.about, self.audience = [sheet.id for sheet in about], audience.stored()
        result = self.proceed(table)
        if self.audience != table.audience.stored():  # the event must not point at what some readers cannot know of
            table.pending = earlier
        return result


W = TypeVar("W", bound=Waiting)


def require_peek(view: View[Options], roll: str, kind: type[W]) -> W:
    if found := view.peek(roll, kind):
        return found
    raise Missing


class RollResult(Model):
    pool: list[str]
    total: int | None = field(public=True)


class TestResult(RollResult):
    outcome: Outcome = field(public=True)
    difficulty: int = field(public=True)
    automatic: bool = field(False, public=True)


class Roll(Pending):
    throw: Throw = Throw()

    def roller(self, table: Table[Options]) -> Character:
        return table.get(self.throw.actor, Character)

    def open_throws(self) -> list[str]:
        """The fields that hold a throw which plot points can raise."""
        return ["throw"]

    def reading(self, table: Table[Options]) -> Line:
        """What the roll comes to."""
        raise NotImplementedError

    def verdict(self, table: Table[Options]) -> Line | Word:
        """The gist of the reading. The fewest points that would change it are offered with a tap."""
        return self.reading(table)

    def pays_by_the_point(self, table: Table[Options], side: str) -> bool:
        """Whether points are worth offering even when they leave the verdict as it is."""
        return False

    def land(self, table: Table[Options]) -> Model:
        return self.standing(table)

    def decisions(self, table: Table[Options]) -> list[Decision]:
        return [self._offer_boost(table, side) for side in self.open_throws()]

    def _offer_boost(self, table: Table[Options], side: str) -> Decision:
        throw: Throw = getattr(self, side)
        character, verdict, choices = table.get(throw.actor, Character), self.verdict(table), []
        params, any_amount = {"roll": self.id, "actor": character.id}, False
        for points in range(1, 1 if throw.hopeless else character.plot_points + 1):
            supposed = self.model_copy(update={side: throw.model_copy(update={"bonus": throw.bonus + points})})
            any_amount |= supposed.pays_by_the_point(table, side)
            if verdict != (verdict := supposed.verdict(table)):
                choices.append(
                    Choice(SPEND(count=points, reading=verdict), "cortex.boost", params | {"points": points})
                )
        if any_amount or len(choices) > QUICK_CHOICES:
            label = SPEND_MORE() if choices else SPEND_SOME()
            choices[QUICK_CHOICES:] = [Choice(label, "cortex.boost", params, dialog=True)]
        told = {"name": character, "total": throw.total, "reading": self.reading(table)}
        prompt = STANDS_AT(**told) if side == "throw" else ANSWERS_WITH(roller=self.roller(table), **told)
        return Decision(side, character, prompt, choices)

    def proceed(self, table: Table[Options]) -> Model:
        result = super().proceed(table)
        if not self.head.deleted and self.throw.actor:
            table.say(FOR_NOW(name=self.roller(table), reading=self.reading(table)), to=self.known_to())
        return result

    def settle(self, table: Table[Options]) -> Model:
        table.say(COMES_TO(name=self.roller(table), reading=self.reading(table)))
        return self.land(table)


@resolver.kind("test", pgettext_lazy("cortex", "Test"))
class Check(Roll):
    """A roll against a difficulty."""

    has_criticals: ClassVar[bool] = True
    """Where a critical success is worth no more than a plain one, it is not told, nor are points offered for it."""

    difficulty: int = 0

    def to_reach(self) -> int:
        return self.difficulty

    @property
    def outcome(self) -> Outcome:
        return self.throw.against(self.to_reach())

    def verdict(self, table: Table[Options]) -> Line | Word:
        return Outcome.SUCCESS if self.outcome.succeeds and not self.has_criticals else self.outcome

    def reading(self, table: Table[Options]) -> Line:
        return VERDICT(outcome=self.verdict(table), difficulty=self.to_reach())

    def standing(self, table: Table[Options]) -> Model:
        return TestResult(
            pool=self.throw.pool, total=self.throw.total, outcome=self.outcome, difficulty=self.to_reach()
        )


def raise_throw(table: Table[Options], character: Character, throw: Throw, points: int) -> None:
    spend(character, points)
    throw.bonus += points
    table.say(BOOSTS(name=character, count=points, total=throw.total))


class BoostParams(Model):
    roll: Id = piece(Roll, _("Roll"))
    actor: Id | None = actor(Character, _("Character"), None)
    points: int = field(
        ..., pgettext_lazy("cortex", "Plot points"), ge=1, le=MAX_PLOT_POINTS, choices=point_choices, public=True
    )


@resolver.action(_("Add plot points"), id="boost", help=_("Each adds one to the total, and so to the damage of a hit."))
def boost(table: Table[Options], params: BoostParams) -> Model:
    """Add plot points, one for one, to a roll that waits. `actor` says whose, when the caller plays both sides."""
    roll = table.get(params.roll, Roll)
    throws: dict[str, Throw] = {side: getattr(roll, side) for side in roll.open_throws()}
    sides = [
        each
        for each in roll.open_decisions(table)
        if each.key in throws and params.actor in (None, throws[each.key].actor)
    ]
    sides.sort(key=lambda decision: not decision.open_to(table.caller))
    throw = throws[roll.require(table, sides[0].key if sides else "").key]
    raise_throw(table, table.get(throw.actor, Character), throw, params.points)
    return roll.proceed(table)
