"""Whose turn it is in a battle."""

from systems.resolver import Person
from systems.siege.rules.battles.turns import Faction, gm_turns
from systems.siege.sheets.armies.hero import Hero
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import Champion
from systems.siege.sheets.battles.sides import audience_of
from systems.siege.sheets.battles.stored import Phase


def commander(battlefield: Battlefield) -> Hero | None:
    """The hero whose turn it is."""
    return next((hero for each, hero in battlefield.champions() if each.hero == battlefield.battle.turn.hero), None)


def may_order(battlefield: Battlefield, person: Person) -> bool:
    """The player whose turn it is has the last word. The turn of a hero whom nobody plays is any player's."""
    hero = commander(battlefield)
    if battlefield.battle.phase is not Phase.FIGHTING:
        return False
    if person.is_gm:
        return True
    return person in audience_of(battlefield.battle.turn.side) and (hero is None or hero.owner in (None, person.id))


def awaits(battlefield: Battlefield, person: Person) -> bool:
    """Whether the next step is this person's, or their side's."""
    battle = battlefield.battle
    match battle.phase:
        case Phase.TERRAIN:
            sides = [battle.placing]
        case Phase.DEPLOYMENT:
            sides = [side for side in Faction if side not in battle.sealed]
        case Phase.CLASHES:
            sides = [loser.side] if (loser := battlefield.toss_loser()) else list(Faction)
        case Phase.FIGHTING:
            sides = [battle.turn.side] if may_order(battlefield, person) else []
        case Phase.OVER:
            sides = [Faction.GM] if battle.on_show else []
    return any(person in audience_of(side) for side in sides)


def players_champions(battlefield: Battlefield) -> list[Champion]:
    """The players' heroes who can still act, in the order of their turns."""
    return [each for each, _hero in battlefield.champions() if each.side is Faction.PLAYERS]


def gm_orders(battlefield: Battlefield) -> int:
    """How many turns the GM has in a round, units permitting."""
    return gm_turns(len(players_champions(battlefield)), battlefield.view.options)


def has_turn_left(battlefield: Battlefield) -> bool:
    """Whether the side that is playing has another turn after this one."""
    turn = battlefield.battle.turn
    if turn.side is Faction.PLAYERS:
        return any(not each.played for each in players_champions(battlefield))
    unit_left = any(not troop.ordered for troop in battlefield.troops_of(Faction.GM))
    return unit_left and turn.number < gm_orders(battlefield)
