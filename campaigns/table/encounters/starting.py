"""Reveal and start: an encounter's foes come into sight, and fight the party."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.table.encounters.sheet import Encounter, encounter_field
from campaigns.table.system import resolver
from systems.resolver import EVERYONE, FightActions, Id, Message, Model, Refused, Sheet, Table, Who, in_play, registry
from systems.resolver.values.validation import validate

IN_SIGHT = Message("table.in_sight", _("Now in sight: {names}."), place="quiet")


class StartEncounterParams(Model):
    encounter: Id = encounter_field()


def _fronts(table: Table[Any], foes: Sequence[Sheet]) -> Iterator[tuple[str, FightActions[Any, Any], list[str]]]:
    """Each system that has fights, with those of its foes who are alive and not yet in one."""
    for system in table.store.systems():
        if fights := registry.resolvers()[system].fights:
            engaged = fights.tracker.current_fighters(table)
            able = (each for each in foes if isinstance(each, fights.character) and not each.is_dead())
            if newcomers := [each.id for each in able if each.id not in engaged]:
                yield system, fights, newcomers


def _starts_a_fight(table: Table[Any], params: StartEncounterParams) -> bool:
    """To join one, or only to appear, ends nobody's choice."""
    foes = table.get(params.encounter, Encounter).foes(table)
    return any(not table.one(fights.tracker) for _system, fights, _foes in _fronts(table, foes))


def _perform(table: Table[Any], action: str, **params: Any) -> None:
    operation = registry.actions()[action]
    with table.playing(operation.system):
        operation.function(table, validate(operation.params, params))


def _engage(table: Table[Any], system: str, fights: FightActions[Any, Any], foes: list[str]) -> None:
    if table.one(fights.tracker):
        for foe in foes:
            _perform(table, f"{system}.join_fight", actor=foe)
        return
    party = [each.id for each in in_play(table, fights.character) if each.for_a_player and not each.head.hidden]
    _perform(table, f"{system}.start_fight", fighters=[*party, *foes])


@resolver.action(_("Reveal and start"), id="start_encounter", who=Who.GM, passes_turn_if=_starts_a_fight)
def start_encounter(table: Table[Model], params: StartEncounterParams) -> None:
    """Reveal an encounter's foes, and start their system's fight against the party, or join the one under way.

    In a system that has no fights, they are only revealed.
    """
    foes = table.get(params.encounter, Encounter).foes(table)
    hidden, fronts = [each for each in foes if each.head.hidden], list(_fronts(table, foes))
    if not (hidden or fronts):
        raise Refused(gettext("This encounter has nobody left to bring in."))
    # The event is about the foes. Naming the encounter would keep it, and the rolls that it starts, from the players.
    table.secrecy.named.clear()
    if not table.secrecy.asked_for:
        table.secrecy.show_to(EVERYONE)
        table.secrecy.show_result_to(EVERYONE)
    for foe in hidden:
        foe.head.hidden = False
    if seen := [each for each in hidden if each.known_to() == EVERYONE]:
        table.say(IN_SIGHT(names=seen))
    for front in fronts:
        _engage(table, *front)
