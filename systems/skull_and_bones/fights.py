"""Starting a fight, changing who is in it, and ending it."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Draft, Id, Message, Model, Moment, Refused, Table, View, Who, piece
from systems.skull_and_bones.animus import offer_reward
from systems.skull_and_bones.character import ActorParams, Character, found
from systems.skull_and_bones.fight import Fight, Fighter, SealedStance, fight_of, is_of_the_party, the_fight
from systems.skull_and_bones.rounds import Round, RoundResult, begin_round
from systems.skull_and_bones.system import Options, resolver

FIGHT_BEGINS = Message("skull_and_bones.fight_begins", _("A fight breaks out."))
JOINS = Message("skull_and_bones.joins", _("{name} joins the fight."))
LEAVES = Message("skull_and_bones.leaves", _("{name} leaves the fight."))
FIGHT_ENDS = Message("skull_and_bones.fight_ends", _("The fight is over."))

MAX_FIGHTERS = 60


def _on_the_scene(view: View[Options], draft: Draft | None = None) -> list[str]:
    return [each.id for each in view.all(Character) if not (each.dead or each.offered or each.head.hidden)]


def _enter(fight: Fight, character: Character) -> None:
    if len(fight.fighters) >= MAX_FIGHTERS:
        raise Refused(gettext("A fight takes 1 to {limit} fighters.").format(limit=MAX_FIGHTERS))
    fight.fighters.append(Fighter(id=character.id, black=character.is_black))


class StartParams(Model):
    fighters: list[Id] = piece(
        Character,
        pgettext_lazy("skull_and_bones", "Fighters"),
        list,
        help=_("With none chosen, everyone in sight."),
        suggest=_on_the_scene,
    )


@resolver.action(_("Start a fight"), who=Who.GM, result=RoundResult, passes_turn=True)
def start_fight(table: Table[Options], params: StartParams) -> Model:
    """Give every Docteur two markers, and ask for the stances of the first round."""
    if table.one(Fight):
        raise Refused(gettext("A fight is already going on."))
    fight = table.add(Fight())
    for character in found(table, params.fighters or _on_the_scene(table)):
        _enter(fight, character)
    if not fight.fighters:
        raise Refused(gettext("A fight takes 1 to {limit} fighters.").format(limit=MAX_FIGHTERS))
    table.say(FIGHT_BEGINS())
    return begin_round(table, fight).standing(table)


@resolver.action(_("Next round"), who=Who.GM, result=RoundResult)
def next_round(table: Table[Options], params: Model) -> Model:
    """Start a round after one was cancelled. Otherwise rounds follow one another by themselves."""
    fight = the_fight(table)
    if table.find(fight.roll, Round):
        raise Refused(gettext("This round is not over."))
    return begin_round(table, fight).standing(table)


@resolver.action(_("Join the fight"), who=Who.GM)
def join_fight(table: Table[Options], params: ActorParams) -> None:
    """Add a fighter. Once the stances are revealed, they act from the next round."""
    fight, character = the_fight(table), table.get(params.actor, Character)
    if fight_of(table, character):
        raise Refused(gettext("{name} is already in the fight.").format(name=character.name))
    _enter(fight, character)
    table.say(JOINS(name=character))


@resolver.action(_("Leave the fight"), who=Who.GM)
def leave_fight(table: Table[Options], params: ActorParams) -> None:
    """Take a fighter out. Blows already rolled still land."""
    fight, character = the_fight(table), table.get(params.actor, Character)
    fight.fighters.remove(fight.fighter(character))
    table.say(LEAVES(name=character))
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
    _close(table, the_fight(table))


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
    table.remove(fight)
    table.say(FIGHT_ENDS())
