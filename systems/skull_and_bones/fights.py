"""Starting a fight, changing who is in it, and ending it."""

from __future__ import annotations

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    Id,
    Model,
    Moment,
    Refused,
    Table,
    Who,
    fighters_field,
    in_sight,
)
from systems.skull_and_bones.animus import offer_reward
from systems.skull_and_bones.character import ActorParams, Character, found
from systems.skull_and_bones.fight import Fight, Fighter, SealedStance, is_of_the_party
from systems.skull_and_bones.rounds import Round, RoundResult, begin_round
from systems.skull_and_bones.system import Options, resolver


def _fighter(character: Character) -> Fighter:
    return Fighter(id=character.id, black=character.is_black)


class StartParams(Model):
    fighters: list[Id] = fighters_field(Character)


@resolver.action(_("Start a fight"), who=Who.GM, result=RoundResult, passes_turn=True)
def start_fight(table: Table[Options], params: StartParams) -> Model:
    """Give every Docteur two markers, and ask for the stances of the first round."""
    fighters = found(table, Fight.muster(table, params.fighters or in_sight(table, Character)))
    fight = table.add(Fight(fighters=[_fighter(character) for character in fighters]))
    return begin_round(table, fight).standing(table)


@resolver.action(_("Next round"), who=Who.GM, result=RoundResult)
def next_round(table: Table[Options], params: Model) -> Model:
    """Start a round after one was cancelled. Otherwise rounds follow one another by themselves."""
    fight = Fight.under_way(table)
    if table.find(fight.roll, Round):
        raise Refused(gettext("This round is not over."))
    return begin_round(table, fight).standing(table)


@resolver.action(_("Join the fight"), who=Who.GM)
def join_fight(table: Table[Options], params: ActorParams) -> None:
    """Add a fighter. Once the stances are revealed, they act from the next round."""
    fight, character = Fight.under_way(table), table.get(params.actor, Character)
    fight.admit(table, character)
    fight.fighters.append(_fighter(character))


@resolver.action(_("Leave the fight"), who=Who.GM)
def leave_fight(table: Table[Options], params: ActorParams) -> None:
    """Take a fighter out. Blows already rolled still land."""
    fight, character = Fight.under_way(table), table.get(params.actor, Character)
    fight.dismiss(table, character)
    carry_on(table, character)


def carry_on(table: Table[Options], character: Character) -> None:
    """The round may have been waiting only for someone who no longer has a choice to make."""
    fight = table.one(Fight)
    current = table.find(fight.roll, Round) if fight else None
    if current and not current.open_decisions(table) and not character.head.hidden:
        current.proceed(table)


@resolver.action(_("End the fight"), who=Who.GM, passes_turn=True)
def end_fight(table: Table[Options], params: Model) -> None:
    """Put the tracker away. The GM is offered to reward the Docteurs for any black foe that is still standing."""
    _close(table, Fight.under_way(table))


@resolver.on(Moment.SCENE_END)
def end_scene(table: Table[Options]) -> None:
    if fight := table.one(Fight):
        _close(table, fight)


def _close(table: Table[Options], fight: Fight) -> None:
    present = fight.present(table)
    for fighter, character in present:
        if fighter.black and not (character.down or is_of_the_party(character)):
            offer_reward(table, character, [each.id for each, _character in present], certain=False)
    for sealed in table.all(SealedStance):
        table.remove(sealed)
    fight.close(table)
