"""Starting a fight, changing who is in it, and ending it."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    Id,
    Message,
    Model,
    Moment,
    Refused,
    Table,
    Who,
    fighters_field,
    in_sight,
    newcomer_field,
)
from systems.skull_and_bones.animus import offer_reward
from systems.skull_and_bones.character import ActorParams, Character, found
from systems.skull_and_bones.fight import Fight
from systems.skull_and_bones.fighters import Fighter
from systems.skull_and_bones.rounds import Round, RoundResult, begin_round
from systems.skull_and_bones.stances import SealedStance
from systems.skull_and_bones.system import Options, resolver

SIDES_WITH = Message("skull_and_bones.sides_with", _("{name} fights alongside the Docteurs."))
SIDES_AGAINST = Message("skull_and_bones.sides_against", _("{name} fights against the Docteurs."))


def _newcomer(character: Character) -> Fighter:
    return Fighter(id=character.id, black=character.is_black)


class StartParams(Model):
    fighters: list[Id] = fighters_field(Character)


@resolver.action(_("Start a fight"), id="start_fight", who=Who.GM, result=RoundResult, passes_turn=True)
def start_fight(table: Table[Options], params: StartParams) -> Model:
    """Give every Docteur two markers, and ask for the stances of the first round."""
    fighters = found(table, Fight.muster(table, params.fighters or in_sight(table, Character)))
    fight = table.add(Fight(fighters=[_newcomer(character) for character in fighters]))
    return begin_round(table, fight).standing(table)


@resolver.action(pgettext_lazy("skull_and_bones", "Next round"), id="next_round", who=Who.GM, result=RoundResult)
def next_round(table: Table[Options], params: Model) -> Model:
    """Start a round after one was cancelled. Otherwise rounds follow one another by themselves."""
    fight = Fight.under_way(table)
    if table.find(fight.roll, Round):
        raise Refused(gettext("This round is not over."))
    return begin_round(table, fight).standing(table)


class JoinParams(Model):
    actor: Id = newcomer_field(Character, Fight)


@resolver.action(_("Join the fight"), id="join_fight", who=Who.GM)
def join_fight(table: Table[Options], params: JoinParams) -> None:
    """Add a fighter. Once the stances are revealed, they act from the next round."""
    fight, character = Fight.under_way(table), table.get(params.actor, Character)
    fight.admit(table, character)
    fight.fighters.append(_newcomer(character))


@resolver.action(_("Leave the fight"), id="leave_fight", who=Who.GM)
def leave_fight(table: Table[Options], params: ActorParams) -> None:
    """Take a fighter out. Blows already rolled still land."""
    fight, character = Fight.under_way(table), table.get(params.actor, Character)
    fight.dismiss(table, character)
    current = table.find(fight.roll, Round)
    if current and not current.open_decisions(table) and not character.head.hidden:  # it waited only for them
        current.proceed(table)


@resolver.action(_("Change sides"), id="change_sides", who=Who.GM)
def change_sides(table: Table[Options], params: ActorParams) -> None:
    """Make an NPC fight for the party, or one of the party against it. Doing it again puts them back."""
    character = table.get(params.actor, Character)
    fighter = Fight.under_way(table).fighter(character)
    fighter.turned, fighter.last.targets = not fighter.turned, []
    table.say((SIDES_WITH if fighter.of_the_party(character) else SIDES_AGAINST)(name=character))


@resolver.action(_("End the fight"), id="end_fight", who=Who.GM, passes_turn=True)
def end_fight(table: Table[Options], params: Model) -> None:
    """Put the tracker away. The GM is offered to reward the Docteurs for any black foe that is still standing."""
    _close(table, Fight.under_way(table))


@resolver.on(Moment.SCENE_END)
def end_scene(table: Table[Options]) -> None:
    if fight := table.one(Fight):
        _close(table, fight)


def _close(table: Table[Options], fight: Fight) -> None:
    for _fighter, character in fight.present(table):
        if not character.down:
            offer_reward(table, character, fight.victors_over(table, character), certain=False)
    for sealed in table.all(SealedStance):
        table.remove(sealed)
    fight.close(table)
