"""Random battles, played by the real rules on a store in memory."""

from itertools import count
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.table.own_rules.in_force import OwnRules
from systems.resolver import Person, Role, Table
from systems.resolver.pieces.store import Record
from systems.resolver.play.dice import Dice
from systems.resolver.values.refusals import Problem
from systems.resolver.values.validation import validate
from systems.siege.actions.battles.legal_moves import legal_moves_of
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.armies.heroes import HeroRole
from systems.siege.rules.armies.units import Experience, Speciality
from systems.siege.rules.battles.abilities import ROLLED_ABILITIES, UNROLLED_ABILITIES
from systems.siege.rules.battles.squares import rows_of
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.armies.hero import Hero
from systems.siege.sheets.battles.battle import Battle
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.stored import Phase
from systems.siege.system import resolver


class Game:
    def __init__(self, seed):
        self.chance, self.saved, self.ids, self.house_rules = Random(seed), {}, count(), Options()

    def record(self, piece):
        return self.saved.get(piece)

    def records(self, kinds, *, owned=False):
        return [record for record in self.saved.values() if record.kind.kind in kinds]

    def sheet_of(self, record):
        return record.sheet()

    def kinds(self, base):
        return [key for key, kind in resolver.kinds.items() if issubclass(kind, base)]

    def systems(self):
        return ["siege"]

    def people(self):
        return []

    def options(self, system):
        return self.house_rules

    def own_rules(self):
        return OwnRules(self)

    def new_id(self):
        return str(next(self.ids))

    def table(self):
        return Table(self, Person("gm", "GM", Role.GM), "siege", Dice(lambda sides: self.chance.randint(1, sides)))

    def save(self, table):
        for sheet in table.sheets.values():
            if (record := Record.of(sheet)) != self.saved.get(sheet.id):
                validate(type(sheet), record.data)
                self.saved[sheet.id] = record

    def act(self, key, **params):
        """Whether the rules allowed it."""
        action, table = resolver.actions[f"siege.{key}"], self.table()
        try:
            action.function(table, validate(action.params, params))
        except Problem:
            assert not table.thrown, "refusals come before the dice"
            return False
        self.save(table)
        return True

    def battlefield(self):
        table = self.table()
        return Battlefield(table, table.all(Battle)[0])


def deploy(game):
    chance, table = game.chance, game.table()
    units = [
        Unit(
            speciality=chance.choice(list(Speciality)),
            experience=chance.choice(list(Experience)),
            tags=chance.choice([[], ["ranged"]]),
            abilities=chance.sample(list(Ability), 10),
        )
        for _unit in range(6)
    ]
    units = [table.add(unit, "Unit").id for unit in units]
    heroes = [table.add(Hero(role=role), "Hero").id for role in chance.sample(list(HeroRole), 3)]
    game.save(table)
    sides = {"allies": units[:3], "foes": units[3:], "heroes": heroes[:2], "villains": heroes[2:]}
    assert game.act("start_battle", name="Melee", quota=1, **sides)
    battle, squares = game.battlefield().battle.id, [square for row in rows_of(5, 5) for square in row]
    assert game.act("place_terrain", battle=battle, squares=["c3"], hit_points=5, impassable=chance.random() < 0.5)
    for unit, square in zip(units, chance.sample(squares, 6), strict=True):
        game.act("deploy", battle=battle, unit=unit, square=square)
    for hero, unit in zip(heroes, units[1:], strict=False):
        assert game.act("join_unit", actor=hero, unit=unit)
    assert all(game.act("seal_plan", battle=battle, side=side) for side in ("players", "gm"))
    game.act("begin_fight", battle=battle)
    return heroes


def give_an_order(game, battlefield, heroes):
    """Whatever the board offers must be accepted. The rest may be refused."""
    chance = game.chance
    troop, other = battlefield.find(battlefield.battle.turn.unit), chance.choice(battlefield.present).unit
    troop = (
        troop
        if troop in battlefield.present
        else chance.choice(battlefield.troops_of(battlefield.battle.turn.side) or battlefield.present)
    )
    legal, luck = legal_moves_of(battlefield, troop), chance.random()
    if luck < 0.4 and (openings := [each for each in legal.openings if each.now]):
        opening = chance.choice(openings)
        aim = {"target": opening.target} if opening.target else {"square": opening.square}
        assert game.act("attack" if opening.target else "demolish", actor=troop.unit, ability=opening.ability, **aim)
    elif luck < 0.5 and legal.deeds and legal.moves:
        assert game.act("move", actor=troop.unit, square=chance.choice(legal.moves))
    elif luck < 0.7:
        ability = chance.choice([*UNROLLED_ABILITIES, *ROLLED_ABILITIES])
        action = "use_ability" if ability in UNROLLED_ABILITIES else "try_ability"
        game.act(action, actor=troop.unit, ability=ability, targets=chance.choice([[], [other]]))
    elif luck < 0.73:
        game.act("single_out", actor=troop.unit, target=chance.choice(heroes))
    elif luck < 0.8:
        game.act(chance.choice(["use_power", "hero_deed"]), actor=chance.choice(heroes), target=other)
    else:
        assert game.act("end_turn", battle=battlefield.battle.id)


@settings(max_examples=15, deadline=None)
@given(st.integers())
def test_a_random_battle_never_breaks_a_bound(seed):
    game = Game(seed)
    heroes = deploy(game)
    for _order in range(100):
        battlefield = game.battlefield()
        squares = [troop.square for troop in battlefield.present]
        assert len(set(squares)) == len(squares)
        assert all(troop.square in battlefield.passable(troop) for troop in battlefield.present)
        assert all(0 <= unit.damage <= unit.max_hit_points for unit in battlefield.units.values())
        assert all(len(set(troop.marks)) == len(troop.marks) for troop in battlefield.enrolled)
        assert all(troop.formation or not troop.guard for troop in battlefield.enrolled)
        if battlefield.battle.phase is Phase.OVER:
            assert game.act("reward", battle=battlefield.battle.id)
            break
        give_an_order(game, battlefield, heroes)
