"""What the builder's templates show of a draft on trial."""

import json

from systems.homebrew.content.mechanics import STARTERS
from systems.homebrew.options import Game
from systems.homebrew.pages.bench import Bench
from systems.homebrew.pages.builder_form import Boxes
from systems.homebrew.pages.sheets import layout_of
from systems.homebrew.rules.renaming import Row
from systems.homebrew.rules.rolls import word_of
from systems.homebrew.rules.traits import as_rated, usual_values
from systems.homebrew.sheets.builder import Builder
from systems.homebrew.sheets.characters import Character
from systems.resolver import gauges_for, percent, segments, shapes


class BuilderPage:
    starters = STARTERS

    def __init__(self, bench: Bench) -> None:
        view, draft, faults, roll = bench.view, bench.revision.draft, bench.revision.faults, bench.roll
        builder = view.one(Builder)
        self.has_a_draft = bool(builder and builder.draft)
        self.is_blank = not (draft["traits"] or draft["rolls"] or view.options.traits or view.options.rolls)

        self.draft, self.game, self.open = json.dumps(draft), bench.game, bench.place
        self.all_gauges = gauges_for(view, Character)
        self.boxes = Boxes(draft, faults, [each.name for each in self.all_gauges], bench.place).of_game()
        self.groups = list(dict.fromkeys(trait.group for trait in bench.game.traits if trait.group))
        self.faults = [(path, _where(draft, path), why) for path, why in faults.items()]

        self.gauges, self.layout = bench.gauges, layout_of(bench.game, {})
        self.roll, self.traits, self.too_costly = roll, bench.traits, bench.too_costly
        self.asks = [(ask, bench.answers[ask.name], usual_values(ask)) for ask in roll.asks] if roll else []
        self.outcomes = [word_of(roll, outcome) for outcome in roll.outcomes] if roll else []
        self.chart = [
            (as_rated(bench.across, value), odds and segments(odds), odds and list(map(percent, odds.values())))
            for value, odds in bench.odds
        ]


def _where(draft: Row, path: str) -> str:
    """A path, in words: each row on the way, by its name or else its number, then the field's label."""
    model, row, words = Game, draft, []
    steps = iter(path.split("."))
    for name in steps:
        shape = shapes(model).get(name)
        place = next(steps, "") if shape and shape.model else ""
        if shape and place.isdecimal():
            model, row = shape.model, row[name][int(place)]
            words.append(str(row["name"] or f"{shape.about.label} {int(place) + 1}"))
        elif shape:
            words.append(str(shape.about.label))
    return " · ".join(words)
