"""Changing the order of a fight under way: latecomers, corrections, and plot points."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import Character
from systems.cortex.dialogs import ActorParams, in_dialog
from systems.cortex.fights import SET, TurnResult, follow_the_order, roll_initiative
from systems.cortex.pools import spend
from systems.cortex.rolls import BOOSTS
from systems.cortex.system import MAX_PLOT_POINTS, Options, resolver
from systems.cortex.tracker import Fight
from systems.resolver import (
    Draft,
    Id,
    Model,
    Option,
    Refused,
    Table,
    View,
    Who,
    field,
    fold,
    piece,
)


def _outsiders_first(view: View[Options], draft: Draft) -> Sequence[Option]:
    """Those already in the fight show the initiative that they would lose."""
    rolled = (view.one(Fight) or Fight()).initiative
    everyone = sorted(
        view.all(Character), key=lambda each: (each.id in rolled, each.dead, each.offered, fold(each.name))
    )
    return [
        Option(each.id, f"{each.name} · {rolled[each.id]}" if each.id in rolled else each.name) for each in everyone
    ]


class JoinParams(Model):
    actor: Id = piece(Character, _("Character"), acts=True, choices=_outsiders_first)
    initiative: int | None = field(
        None, pgettext_lazy("cortex", "Initiative"), help=_("Left blank, it is rolled."), ge=0, le=1000, public=True
    )


@resolver.action(pgettext_lazy("cortex", "Initiative"), id="join_fight", who=Who.GM)
def join_fight(table: Table[Options], params: JoinParams) -> None:
    """Add a fighter, or give one who is already in the fight another initiative."""
    fight, character = Fight.under_way(table), table.get(params.actor, Character)
    if newcomer := character.id not in fight.initiative:
        fight.admit(table, character)
    fight.just_rolled = [each for each in fight.just_rolled if each != character.id]
    if params.initiative is None:
        roll_initiative(table, fight, [character])
    else:
        fight.initiative[character.id] = params.initiative
        table.say(SET(name=character, total=params.initiative))
    if not (newcomer or character.head.hidden):
        follow_the_order(table, fight)


def _overtaking(view: View[Options], draft: Draft) -> Sequence[Option]:
    character, fight = in_dialog(view, draft), view.one(Fight)
    rivals = fight.within_reach(view, character) if character and fight else {}
    label = gettext("{points} → ahead of {name}")
    return [Option(cost, label.format(points=cost, name=rival.name)) for cost, rival in rivals.items()]


class HastenParams(ActorParams):
    points: int = field(
        1, pgettext_lazy("cortex", "Plot points"), ge=1, le=MAX_PLOT_POINTS, choices=_overtaking, public=True
    )


@resolver.action(
    _("Act sooner"), id="hasten", help=_("Each plot point adds one to the initiative, for the whole fight.")
)
def hasten(table: Table[Options], params: HastenParams) -> TurnResult:
    """Add plot points to an initiative that was just rolled, until the turn is next passed."""
    character = table.get(params.actor, Character)
    fight = Fight.holding(table, character)
    if character.id not in fight.just_rolled:
        raise Refused(gettext("Plot points can no longer raise this initiative."))
    spend(character, params.points)
    fight.initiative[character.id] += params.points
    table.say(BOOSTS(name=character, count=params.points, total=fight.initiative[character.id]))
    return follow_the_order(table, fight)
