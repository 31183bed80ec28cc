"""The builder: a draft, tried out. The page asks for this again at every change, and so can a script."""

import json
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import PrivateAttr

from systems.homebrew.actions.drafts import Revision, present_draft, revise
from systems.homebrew.content.mechanics import STARTERS
from systems.homebrew.options import Game, Roll, Trait
from systems.homebrew.pages.builder_form import Boxes
from systems.homebrew.pages.sheets import layout_of
from systems.homebrew.rules.checks import faults_of
from systems.homebrew.rules.rolls import word_of
from systems.homebrew.rules.traits import as_rated, usual_values
from systems.homebrew.rules.trials import impossible_outcomes, odds_across, traits_that_matter
from systems.homebrew.sheets.builder import Builder, DraftGame
from systems.homebrew.sheets.characters import Character
from systems.homebrew.system import resolver
from systems.resolver import (
    Budget,
    Model,
    Name,
    OwnWord,
    Reading,
    TooCostly,
    View,
    Who,
    field,
    find_named,
    gauges_for,
    gauges_on,
    percent,
    segments,
    shapes,
)

ODDS_SHARE, WARNINGS_SHARE = 2, 2
"""Of the usual budget: for the open roll's odds, and for the warnings of all the rolls together."""


class TryParams(Model):
    game: DraftGame | None = field(None, help=_("Left out, the draft that is kept, or else the game in play."))
    roll: int = field(0, ge=0, le=100, help=_("The place of the roll whose odds are wanted, from 0."))
    across: Name | None = field(None, help=_("The trait whose range they cover."))
    inputs: dict[Name, int] = field(dict, max_length=50)


class OddsAt(Model):
    value: int | None
    outcomes: dict[str, str] | None = field(
        None, help=_("Exact fractions. Null if it cannot be rolled with this value.")
    )


class Trial(Model):
    faults: dict[str, str] = field(dict, help=_("By the path of their field."))
    warnings: list[str]
    across: str | None
    odds: list[OddsAt]

    _page: dict[str, Any] = PrivateAttr(default_factory=dict)

    @property
    def page(self) -> dict[str, Any]:
        return self._page


@resolver.query(_("Try a game"), id="try_game", who=Who.GM)
def try_game(view: View[Game], params: TryParams) -> Trial:
    """Check a definition without saving it, and get one roll's odds across a trait's range, for a new character."""
    revision = revise(view, view.options, params.game.model_dump(mode="json") if params.game else present_draft(view))
    game, rows = revision.game, revision.draft["rolls"]
    place = max(0, min(params.roll, len(rows) - 1))
    gauges = _gauges(view, game)
    sound = _sound_rolls(game, [each.name for each in gauges_for(view, Character)])
    roll = find_named(sound, str(rows[place]["name"] or "")) if rows else None
    traits = traits_that_matter(game, roll) if roll else []
    across = find_named(traits, params.across or "") or next(iter(traits), None)
    answers = {ask.name: ask.within(params.inputs.get(ask.name, ask.start)) for ask in roll.asks} if roll else {}
    odds, costly = _odds(game, roll, across, answers, gauges) if roll else ([], False)
    trial = Trial(
        faults=revision.faults,
        warnings=list(_warnings(game, sound, gauges)),
        across=across and across.name,
        odds=[OddsAt(value=value, outcomes=each and {str(k): str(p) for k, p in each.items()}) for value, each in odds],
    )
    trial._page = _frame(view, revision, place) | {
        "gauges": gauges,
        "layout": layout_of(game, {}),
        "roll": roll,
        "traits": traits,
        "asks": [(ask, answers[ask.name], usual_values(ask)) for ask in roll.asks] if roll else [],
        "outcomes": [word_of(roll, outcome) for outcome in roll.outcomes] if roll else [],
        "chart": [
            (as_rated(across, value), each and segments(each), each and list(map(percent, each.values())))
            for value, each in odds
        ],
        "too_costly": costly,
    }
    return trial


def _gauges(view: View[Game], game: Game) -> list[Reading]:
    """On a new player's character, under the game that is tried."""
    newcomer = Character(offered=True)
    newcomer.head.options = lambda: game
    return gauges_on(view, newcomer)


def _sound_rolls(game: Game, gauges: list[str]) -> list[Roll]:
    faulty = {path.split(".")[1] for path in faults_of(game, gauges) if path.startswith("rolls.")}
    return [roll for place, roll in enumerate(game.rolls) if str(place) not in faulty]


def _odds(
    game: Game, roll: Roll, across: Trait | None, answers: dict[str, int], gauges: list[Reading]
) -> tuple[list[tuple[int | None, dict[OwnWord, Fraction] | None]], bool]:
    """As far across the range as the budget goes, and whether it ran out."""
    found = []
    with suppress(TooCostly):
        for row in odds_across(
            game, roll, across, answers, {each.name: each.value for each in gauges}, Budget(ODDS_SHARE)
        ):
            found.append(row)
        return found, False
    return found, True


def _warnings(game: Game, rolls: list[Roll], gauges: list[Reading]) -> Iterator[str]:
    usual = {
        each.name: [each.value, each.least, each.value + 10 if each.most is None else each.most] for each in gauges
    }
    warning = gettext(
        "{roll}: “{outcome}” cannot happen with any usual value. Check its condition, and those above it."
    )
    for roll in rolls:
        for outcome in impossible_outcomes(game, roll, usual, Budget(WARNINGS_SHARE / len(rolls))):
            yield warning.format(roll=roll.name, outcome=outcome)


def _frame(view: View[Game], revision: Revision, place: int) -> dict[str, Any]:
    draft, builder, gauges = revision.draft, view.one(Builder), gauges_for(view, Character)
    return {
        "draft": json.dumps(draft),
        "game": revision.game,
        "is_blank": not (draft["traits"] or draft["rolls"] or view.options.traits or view.options.rolls),
        "has_a_draft": bool(builder and builder.draft),
        "starters": STARTERS,
        "boxes": Boxes(draft, revision.faults, [each.name for each in gauges], place).of_game(),
        "open": place,
        "all_gauges": gauges,
        "groups": list(dict.fromkeys(trait.group for trait in revision.game.traits if trait.group)),
        "faults": [(path, _where(draft, path), why) for path, why in revision.faults.items()],
    }


def _where(draft: dict[str, Any], path: str) -> str:
    """A path, in words: the names of the rows on the way, then the field's label."""
    model, row, words = Game, draft, []
    steps = iter(path.split("."))
    for name in steps:
        shape = shapes(model).get(name)
        place = next(steps, "") if shape and shape.model else ""
        if shape and place.isdecimal():
            model, row = shape.model, row[name][int(place)]
            words.append(str(row["name"] or shape.about.label))
        elif shape:
            words.append(str(shape.about.label))
    return " · ".join(words)


@resolver.page(Builder)
def builder_page(builder: Builder, view: View[Game]) -> dict[str, Any]:
    """The dashboard takes only the `state`. A game in play has a fault once a gauge that it needs is gone."""

    def state() -> dict[str, Any]:
        faults = faults_of(view.options, [each.name for each in gauges_for(view, Character)])
        fault = next(iter(faults.values()), "")
        return {"is_built": bool(view.options.rolls), "has_a_draft": bool(builder.draft), "fault": fault}

    return {"trial": lambda: try_game(view, TryParams()), "state": state}
