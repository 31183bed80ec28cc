"""The odds workshop: one roll across its difficulties, for two builds or two sets of house rules.

It needs no login, unless it is opened from a campaign.
"""

from __future__ import annotations

import json
from functools import cache
from typing import Any
from urllib.parse import urlencode

from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe
from pydantic import create_model

from campaigns import paths
from campaigns.engine.store import CampaignStore
from campaigns.forms.form import Form
from campaigns.log.change_wording import field_label, shown_value
from campaigns.models import Campaign, Member
from campaigns.pages.base import Request, Response, at_table, draft_of, page
from systems.resolver import Invalid, Missing, Model, Person, Role, View, field, percent, registry
from systems.resolver.declaring.reference import Experiment
from systems.resolver.values.fields import shapes_along
from systems.resolver.values.odds_bar import segments
from systems.resolver.values.validation import validate

SIDES = ("a", "b")


@cache
def _comparison(system: str, roll: str) -> type[Model]:
    build, options = registry.games()[system].experiments[roll].build, registry.games()[system].options
    side = create_model("Side", __base__=Model, build=(build, field(build)), rules=(options, field(options)))
    return create_model("Comparison", __base__=Model, a=(side, field(side)), b=(side, field(side)))


@require_safe
@page
def workshop(request: Request, system: str) -> Response:
    return _workshop(request, system, None)


@require_safe
@at_table
def at_this_table(request: Request, member: Member, system: str) -> Response:
    """Both sides start from the campaign's rules. With `book` in the address, B starts from the book's."""
    if system not in member.campaign.systems:
        raise Missing
    return _workshop(request, system, member.campaign)


def _workshop(request: Request, system: str, campaign: Campaign | None) -> Response:
    game = registry.games().get(system)
    experiment = game.experiments.get(request.GET.get("roll") or next(iter(game.experiments), "")) if game else None
    if game is None or experiment is None:
        raise Missing
    model = _comparison(system, experiment.key)
    defaults = model().model_dump(mode="json")
    by_the_book = bool(campaign and "book" in request.GET)
    if campaign:
        for side in SIDES[:1] if by_the_book else SIDES:
            defaults[side]["rules"] = CampaignStore(campaign).options(system).model_dump(mode="json")
    nowhere: View[Any] = View(CampaignStore(Campaign(systems=[system])), Person("", "", Role.GM), system)
    form = Form(model, nowhere, paths.merged(defaults, draft_of(model, request.GET.get("with"))))
    form.read(request.GET)
    results: dict[str, Any] = {}
    try:
        if not form.errors:
            comparison = validate(model, form.values)
            if "shown" in request.GET:
                return redirect(
                    f"{request.path}?{_short_query(experiment, defaults, form.values)}{'&book' * by_the_book}"
                )
            results = _results(experiment, comparison)
    except Invalid as problem:
        form.blame(problem)
    inputs = form.inputs(skip=[f"{side}.rules.book" for side in SIDES])
    sides = [
        {
            "letter": side.upper(),
            "build": [each for each in inputs if each.path.startswith(f"{side}.build.")],
            "rules": [
                (each, field_label(model, each.path)) for each in inputs if each.path.startswith(f"{side}.rules.")
            ],
            "open": any(path.startswith(f"{side}.rules") for path in form.errors),
        }
        for side in SIDES
    ]
    context = {"game": game, "experiment": experiment, "sides": sides, "errors": form.errors_beside(inputs), **results}
    context |= {"table": campaign, "by_the_book": by_the_book, "given": request.GET.get("with", "")}
    return render(request, "workshop.html", context, status=200 if results else 422)


def _short_query(experiment: Experiment, defaults: dict[str, Any], values: dict[str, Any]) -> str:
    """An address worth sharing holds only what differs from the defaults."""
    changed: dict[str, Any] = {}
    for path, _default, value in paths.differences(defaults, values):
        paths.write(changed, path, value)
    return urlencode({"roll": experiment.key, "with": json.dumps(changed, separators=(",", ":"))})


def _results(experiment: Experiment, comparison: Any) -> dict[str, Any]:
    a, b = comparison.a, comparison.b
    differences = [
        (
            field_label(type(a), path, skip=3 if path.startswith("rules.book.") else 0),
            *(shown_value(shapes_along(type(a), path)[-1], value) for value in values),
        )
        for path, *values in paths.differences(a.model_dump(mode="json"), b.model_dump(mode="json"))
    ]
    sides = {"A": a, "B": b} if differences else {"": a}
    odds = [
        (step.label, [(letter, experiment.odds(side.rules, side.build, step.value)) for letter, side in sides.items()])
        for step in experiment.steps
    ]
    outcomes = list(dict.fromkeys(outcome for _step, pair in odds for _letter, chances in pair for outcome in chances))

    def row(letter: str, chances: Any) -> dict[str, Any]:
        figures = [(percent(chance), str(chance)) for chance in (chances.get(outcome, 0) for outcome in outcomes)]
        return {"letter": letter, "bar": segments(chances), "figures": figures}

    steps = [(label, [row(*each) for each in pair]) for label, pair in odds]
    return {"differences": differences, "outcomes": outcomes, "steps": steps}
