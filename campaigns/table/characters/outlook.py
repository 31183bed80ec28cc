"""Where a character stands, for a script: their steps, what is left to spend, and what each rating gives and costs."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.table.characters.experience import next_raise
from campaigns.table.characters.ratings import Rated, purse_of, rated_in, steps_for
from campaigns.table.system import resolver
from systems.resolver import CharacterSheet, Id, Model, Ratings, View, piece, registry


class RatingOutlook(Model):
    key: str
    label: str
    help: str
    value: int
    chance: str | None
    price: int | None


class GroupOutlook(Model):
    key: str
    label: str
    budget: int | None
    spent: int | None
    ratings: list[RatingOutlook]


class StepOutlook(Model):
    title: str
    intro: str
    fields: list[str]
    groups: list[GroupOutlook]


class Outlook(Model):
    steps: list[StepOutlook]


class OutlookParams(Model):
    character: Id = piece(CharacterSheet, _("Character"))


@resolver.query(_("Steps and raises"), id="growth")
def growth(view: View[Model], params: OutlookParams) -> Outlook:
    """A character's steps, with each group's budget, and each rating's value, odds and price in experience."""
    sheet = view.get(params.character, CharacterSheet)
    with view.playing(registry.system_of(sheet.kind)):
        steps = [
            StepOutlook(
                title=str(step.title),
                intro=str(step.intro),
                fields=list(dict.fromkeys([*(pick.path for pick in step.picks), *step.fields])),
                groups=[_group(view, sheet, group) for group in step.ratings],
            )
            for step in steps_for(sheet)
        ]
    return Outlook(steps=steps)


def _group(view: View[Any], sheet: CharacterSheet, group: Ratings[Any]) -> GroupOutlook:
    purse, ratings = purse_of(sheet, group), [_rating(view, each) for each in rated_in(sheet, group)]
    budget, spent = (purse.budget, purse.spent) if purse else (None, None)
    return GroupOutlook(key=group.key, label=str(group.label), budget=budget, spent=spent, ratings=ratings)


def _rating(view: View[Any], rated: Rated) -> RatingOutlook:
    chance, raised = rated.group.chance(view, rated.sheet, rated.rating.key), next_raise(rated)
    return RatingOutlook(
        key=str(rated.rating.key),
        label=str(rated.rating.label),
        help=str(rated.rating.help),
        value=rated.value,
        chance=str(chance.odds) if chance else None,
        price=raised.price if raised else None,
    )
