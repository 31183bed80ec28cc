"""The first stage of a round: asking for stances, sealing them, and revealing them all together."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import EVERYONE, GM, Choice, Decision, Line, Message, Sheet, Table
from systems.skull_and_bones.actions.harm.spreads import loss_lines
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.manoeuvres import marker_cost
from systems.skull_and_bones.rules.combat.stances import STANCE_DICE, Stance
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fight import Fight
from systems.skull_and_bones.sheets.fighters import Fighter
from systems.skull_and_bones.sheets.moves import Move
from systems.skull_and_bones.sheets.stances import SealedStance, sealed_stances

WHICH_STANCE = Message("skull_and_bones.which_stance", _("Round {round}. {name}, choose a stance in secret."))
AFTER_BLOWS = Message(
    "skull_and_bones.after_blows", _("Last round, you dealt {dealt} damage and took {taken}.\n{prompt}")
)
AFTER_DEALING = Message("skull_and_bones.after_dealing", _("Last round, you dealt {dealt} damage.\n{prompt}"))
AFTER_TAKING = Message("skull_and_bones.after_taking", _("Last round, you took {taken} damage.\n{prompt}"))
FIRST_STANCE = Message(
    "skull_and_bones.first_stance", _("{prompt}\nOffensive lets you strike or act. Defensive only fends off blows.")
)
NPC_STANCES = Message("skull_and_bones.npc_stances", _("Round {round}. Choose a stance for {names}."))
CROWD_STANCES = Message(
    "skull_and_bones.crowd_stances",
    _("Round {round}. Choose a stance for your {fighters} fighters, or one by one on the board."),
)
STANCE_DIE = Message("skull_and_bones.stance_die", _("{die} {stance}"))
STANCE_AND_MARKER = Message("skull_and_bones.stance_and_marker", _("{die} {stance} + {manoeuvre}"))
ALL_IN_STANCE = Message("skull_and_bones.all_in_stance", _("{die} All: {stance}"))
MOVE_WOUNDS = Message("skull_and_bones.move_wounds", _("Wounds: {losses}\nShare them differently…"))
HAS_CHOSEN = Message("skull_and_bones.has_chosen", _("A stance is sealed for {names}."), place="quiet")
GM_HAS_CHOSEN = Message("skull_and_bones.gm_has_chosen", _("The GM's stances are sealed."), place="quiet")
REVEAL = Message(
    "skull_and_bones.reveal",
    _("Round {round}: the stances are revealed."),
    place="told",
    brief=pgettext_lazy("skull_and_bones", "Round {round}"),
)
REVEALED = Message("skull_and_bones.revealed", _("{die} {stance}: {names}"), place="standing")
MANOEUVRES = Message(
    "skull_and_bones.manoeuvres", _("{name} spends a marker on the manoeuvre {manoeuvre}."), place="told"
)
SPENDS_MARKERS = Message(
    "skull_and_bones.spends_markers", _("{name} spends {markers} markers on the manoeuvre {manoeuvre}."), place="told"
)

_MOST_NAMED = 4
"""Past this many NPCs, the GM's prompt only counts them."""


def without_stance(table: Table[Options]) -> list[tuple[Fighter, Character]]:
    """The fighters who have yet to seal one."""
    sealed, present = sealed_stances(table), Fight.under_way(table).present(table)
    return [(fighter, each) for fighter, each in present if fighter.is_free(each) and fighter.id not in sealed]


def ask_stances(table: Table[Options], fight: Fight) -> list[Decision]:
    """One decision for all the NPCs, then one for each player's character."""
    awaited = without_stance(table)
    npcs = [character for _fighter, character in awaited if not character.owner]
    players = [_ask_players_stance(fight, fighter, character) for fighter, character in awaited if character.owner]
    return [_ask_npc_stances(fight, npcs), *players] if npcs else players


def _ask_players_stance(fight: Fight, fighter: Fighter, character: Character) -> Decision:
    choices = []
    for stance, die in STANCE_DICE.items():
        params = {"actors": [character.id], "stance": stance.value}
        choices.append(Choice(STANCE_DIE(die=die, stance=stance), "skull_and_bones.choose_stance", params))
    if not fighter.manoeuvre_obstacle(character, stance := character.manoeuvre.stance):
        label = STANCE_AND_MARKER(die=STANCE_DICE[stance], stance=stance, manoeuvre=character.manoeuvre.name)
        marked = {"actors": [character.id], "stance": stance.value, "manoeuvre": True}
        choices.append(Choice(label, "skull_and_bones.choose_stance", marked))
    if fighter.may_move_wounds(character):
        label = MOVE_WOUNDS(losses=loss_lines(fighter.lost))
        choices.append(Choice(label, "skull_and_bones.reshare", {"actor": character.id}, dialog=True))
    prompt = _stance_prompt(fight, fighter, character)
    # Declining is an action that everyone sees, so its label must not promise a secret.
    return Decision(f"stance-{character.id}", character, prompt, choices, decline="", essential=True)


def _stance_prompt(fight: Fight, fighter: Fighter, character: Character) -> Line:
    prompt, last = WHICH_STANCE(round=fight.round, name=character), fighter.showing
    if last.dealt and last.taken:
        return AFTER_BLOWS(dealt=last.dealt, taken=last.taken, prompt=prompt)
    if last.dealt:
        return AFTER_DEALING(dealt=last.dealt, prompt=prompt)
    if last.taken:
        return AFTER_TAKING(taken=last.taken, prompt=prompt)
    return FIRST_STANCE(prompt=prompt) if fight.round == 1 else prompt


def _ask_npc_stances(fight: Fight, npcs: list[Character]) -> Decision:
    params = {"actors": [each.id for each in npcs]}
    label = ALL_IN_STANCE if len(npcs) > 1 else STANCE_DIE
    choices = [
        Choice(label(die=die, stance=stance), "skull_and_bones.choose_stance", params | {"stance": stance.value})
        for stance, die in STANCE_DICE.items()
    ]
    decline = _("As before") if fight.round > 1 else ""
    prompt = NPC_STANCES(round=fight.round, names=npcs)
    if len(npcs) > _MOST_NAMED:
        prompt = CROWD_STANCES(round=fight.round, fighters=len(npcs))
    return Decision("stances", None, prompt, choices, decline, essential=True)


def seal_stance(table: Table[Options], character: Character, stance: Stance, *, manoeuvre: bool = False) -> None:
    # A new piece each time: how often one has changed would tell whether the GM's replacement differed from it.
    if earlier := sealed_stances(table).get(character.id):
        table.remove(earlier)
    table.add(SealedStance(actor=character.id, stance=stance, manoeuvre=manoeuvre), owner=character.owner)


def seal_default_stances(table: Table[Options], character: Sheet | None) -> None:
    """A player's character defends. With none given, every NPC does as it did last."""
    concerned = [pair for pair in without_stance(table) if (pair[1] is character if character else not pair[1].owner)]
    for fighter, each in concerned:
        stance = Stance.DEFENSIVE if each.owner else fighter.last.stance
        again = not each.owner and fighter.last.manoeuvre and not fighter.manoeuvre_obstacle(each, stance)
        seal_stance(table, each, stance, manoeuvre=again)
    tell_who_has_chosen(table, [each for _fighter, each in concerned])


def tell_who_has_chosen(table: Table[Options], characters: list[Character]) -> None:
    """Players are not told which NPCs were sealed together, since those share a stance."""
    by_players = all(each.owner for each in characters)
    table.say(HAS_CHOSEN(names=characters), to=EVERYONE if by_players else GM)
    if not by_players and all(character.owner for _fighter, character in without_stance(table)):
        table.say(GM_HAS_CHOSEN())


def reveal_stances(table: Table[Options], fight: Fight, number: int) -> list[Move]:
    """Returns a move, with no orders yet, for each fighter who can still act in round `number`."""
    sealed, moves = sealed_stances(table), []
    table.say(REVEAL(round=number))
    for fighter, character in fight.present(table):
        fighter.lost = {}
        if (choice := sealed.get(fighter.id)) and fighter.is_free(character):
            manoeuvre = choice.manoeuvre and not fighter.manoeuvre_obstacle(character, choice.stance)
            moves.append(Move(actor=fighter.id, stance=choice.stance, manoeuvre=manoeuvre))
            fighter.revealed = fighter.last.stance = choice.stance
            fighter.last.manoeuvre = manoeuvre
    for choice in sealed.values():
        table.remove(choice)
    for stance, die in STANCE_DICE.items():
        if names := table.find_all((move.actor for move in moves if move.stance is stance), Character):
            table.say(REVEALED(die=die, stance=stance, names=names))
    for character in table.find_all((move.actor for move in moves if move.manoeuvre), Character):
        if (cost := marker_cost(character.nature, table.options)) == 1:
            table.say(MANOEUVRES(name=character, manoeuvre=character.manoeuvre.name))
        else:
            table.say(SPENDS_MARKERS(name=character, markers=cost, manoeuvre=character.manoeuvre.name))
    return moves


def discard_stances(table: Table[Options]) -> None:
    for sealed in table.all(SealedStance):
        table.remove(sealed)
