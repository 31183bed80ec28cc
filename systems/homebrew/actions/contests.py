"""The sides of a roll, which are its attempt and any answer: making the answer, and who wins."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.homebrew.actions.throws import ROLL, Throw, prepare
from systems.homebrew.options import Game, Roll, Side
from systems.homebrew.rules.opposition import compared_step, lead, plainest_trait, winner
from systems.homebrew.rules.rolls import traits_for
from systems.homebrew.rules.traits import as_rated, traits_of
from systems.homebrew.sheets.characters import Character
from systems.resolver import Choice, Line, Message, Refused, View

ANSWER_WITH = Message("homebrew.answer_with", "{trait} {rating}")
ANSWER = Message("homebrew.answer", pgettext_lazy("homebrew", "Answer"))
OTHERWISE = Message("homebrew.otherwise", _("More choices…"))
VERDICTS = {
    Side.ACTOR: Message(
        "homebrew.beaten",
        _("{name} loses the contest."),
        place="outcome",
        brief=_("{name} cannot stop it."),
        tone="good",
        final=True,
    ),
    Side.TARGET: Message(
        "homebrew.holds",
        _("{name} wins the contest."),
        place="outcome",
        brief=_("{name} holds firm."),
        tone="bad",
        final=True,
    ),
    Side.NOBODY: Message(
        "homebrew.tie", _("It is a tie: neither side wins."), place="outcome", tone="mixed", final=True
    ),
}
"""They name only the target, since whoever started it may be hidden."""

MOST_BUTTONS = 4


def scores_of(sides: Sequence[Throw]) -> list[int]:
    return [side.thrown().totals.get(compared_step(side.roll, sides[0].roll), 0) for side in sides]


def winner_of(sides: Sequence[Throw]) -> Side | None:
    """None with no answer."""
    return winner(sides[0].roll, *scores_of(sides)) if sides[1:] else None


def margin_of(sides: Sequence[Throw]) -> int:
    return lead(sides[0].roll, *scores_of(sides)) if sides[1:] else 0


def verdict_of(sides: Sequence[Throw], target: Character | None) -> Line | None:
    return VERDICTS[won](name=target) if (won := winner_of(sides)) else None


class Answering:
    """What a target can roll against an attempt."""

    def __init__(self, view: View[Game], attempt: Throw, roll: Roll, target: Character) -> None:
        roller = view.load(attempt.roller)
        assert isinstance(roller, Character)
        self.view, self.roll, self.target, self.roller = view, roll, target, roller
        self._ratings = traits_of(view.options, target.traits)
        self._plainest = plainest_trait(view.options, roll, self._ratings, attempt.trait)

    def prepare(self, trait: str | None, inputs: dict[str, int], ticked: Collection[str] = ()) -> Throw:
        """With no trait given, the plainest."""
        trait = trait or (self._plainest.name if self._plainest else None)
        return prepare(self.view, self.target, self.roll, trait, inputs, self.roller, ticked)

    def choices(self, waiting: str) -> list[Choice]:
        """The plainest first, then the best. One that could not be rolled is not offered."""
        traits = traits_for(self.view.options, self.roll)
        traits = sorted(traits, key=lambda each: (each is not self._plainest, -self._ratings[each.name]))
        labels = {
            each.name: ANSWER_WITH(trait=each.name, rating=as_rated(each, self._ratings[each.name])) for each in traits
        }
        offered: Sequence[tuple[str | None, Line]] = [*labels.items()][:MOST_BUTTONS] or [(None, ANSWER())]
        choices = []
        for trait, label in offered:
            with self.view.unexplained(), suppress(Refused):
                self.prepare(trait, {})
                choices.append(Choice(label, "homebrew.answer", {"roll": waiting, "trait": trait}))
        more = traits[MOST_BUTTONS:] or self.roll.asks or ROLL.has_modifiers(self.view, optional=True) or not choices
        return [*choices, *([Choice(OTHERWISE(), "homebrew.answer", {"roll": waiting}, dialog=True)] if more else [])]
