"""A draft on trial: the odds of its open roll, and the outcomes that cannot happen."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from django.utils.translation import gettext as _

from systems.homebrew.actions.drafts import Revision
from systems.homebrew.options import Game, Roll
from systems.homebrew.rules.trials import impossible_outcomes, odds_across, traits_that_matter
from systems.homebrew.sheets.characters import Character
from systems.resolver import Budget, OwnWord, Reading, TooCostly, View, find_named, gauges_on

ODDS_SHARE, WARNINGS_SHARE = 2, 2
"""Of the usual budget: for the open roll's odds, and for the warnings of all the rolls together."""


class Bench:
    def __init__(
        self, view: View[Game], revision: Revision, place: int, across: str | None, inputs: Mapping[str, int]
    ) -> None:
        rows = revision.draft["rolls"]
        self.view, self.revision, self.game = view, revision, revision.game
        self.place = max(0, min(place, len(rows) - 1))
        self.gauges = _newcomers_gauges(view, self.game)
        self.roll = roll = find_named(revision.sound_rolls, str(rows[self.place]["name"] or "")) if rows else None
        self.traits = traits_that_matter(self.game, roll) if roll else []
        self.across = find_named(self.traits, across or "") or next(iter(self.traits), None)
        self.answers = {ask.name: ask.within(inputs.get(ask.name, ask.start)) for ask in roll.asks} if roll else {}
        self.odds: list[tuple[int | None, dict[OwnWord, Fraction] | None]] = []
        self.too_costly = False
        if roll:
            self._count(roll)

    def _count(self, roll: Roll) -> None:
        """As far across the range as the budget goes."""
        gauges = {each.name: each.value for each in self.gauges}
        try:
            for row in odds_across(self.game, roll, self.across, self.answers, gauges, Budget(ODDS_SHARE)):
                self.odds.append(row)
        except TooCostly:
            self.too_costly = True

    def warnings(self) -> Iterator[str]:
        rolls = self.revision.sound_rolls
        usual = {
            each.name: [each.value, each.least, each.value + 10 if each.most is None else each.most]
            for each in self.gauges
        }
        warning = _("{roll}: “{outcome}” cannot happen with any usual value. Check its condition, and those above it.")
        for roll in rolls:
            for outcome in impossible_outcomes(self.game, roll, usual, Budget(WARNINGS_SHARE / len(rolls))):
                yield warning.format(roll=roll.name, outcome=outcome)


def _newcomers_gauges(view: View[Game], game: Game) -> list[Reading]:
    """On a new player's character, under the game that is tried."""
    newcomer = Character(offered=True)
    newcomer.head.options = lambda: game
    return gauges_on(view, newcomer)
