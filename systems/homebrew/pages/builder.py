"""The builder: a draft, tried out. The page asks for this again at every change, and so can a script."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from pydantic import PrivateAttr

from systems.homebrew.actions.drafts import present_draft, revise
from systems.homebrew.options import Game
from systems.homebrew.pages.bench import Bench
from systems.homebrew.pages.builder_page import BuilderPage
from systems.homebrew.rules.checks import missing_gauge_or_name
from systems.homebrew.sheets.builder import Builder, DraftGame
from systems.homebrew.sheets.characters import Character
from systems.homebrew.system import resolver
from systems.resolver import Model, Name, View, Who, field, gauges_for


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

    _bench: Bench = PrivateAttr()

    @property
    def page(self) -> BuilderPage:
        return BuilderPage(self._bench)


@resolver.query(_("Try a game"), id="try_game", who=Who.GM)
def try_game(view: View[Game], params: TryParams) -> Trial:
    """Check a definition without saving it, and get one roll's odds across a trait's range, for a new character."""
    draft = params.game.model_dump(mode="json") if params.game else present_draft(view)
    bench = Bench(view, revise(view, view.options, draft), params.roll, params.across, params.inputs)
    trial = Trial(
        faults=bench.revision.faults,
        warnings=list(bench.warnings()),
        across=bench.across.name if bench.across else None,
        odds=[
            OddsAt(value=value, outcomes=odds and {str(word): str(chance) for word, chance in odds.items()})
            for value, odds in bench.odds
        ],
    )
    trial._bench = bench
    return trial


@resolver.page(Builder)
def builder_page(builder: Builder, view: View[Game]) -> dict[str, Any]:
    """The dashboard takes only the `state`. A game in play has a fault once a gauge that it needs is gone."""

    def state() -> dict[str, Any]:
        fault = missing_gauge_or_name(view.options, [each.name for each in gauges_for(view, Character)])
        return {"is_built": bool(view.options.rolls), "has_a_draft": bool(builder.draft), "fault": fault}

    return {"trial": lambda: try_game(view, TryParams()), "state": state}
