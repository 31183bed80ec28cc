"""A fight's tracker: who is in it, their markers, and the stances that they have sealed."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from django.utils.translation import gettext, pgettext_lazy

from systems.resolver import GM, Audience, Model, Refused, Sheet, Table, Tracker, View, Waiting, Word, field
from systems.skull_and_bones.character import Character, Condition
from systems.skull_and_bones.moves import Move, usual_weapon
from systems.skull_and_bones.sheet_parts import MARKERS, Stance
from systems.skull_and_bones.system import Options, resolver


class Stage(Word):
    STANCES = "stances", pgettext_lazy("skull_and_bones", "Stances")
    ORDERS = "orders", pgettext_lazy("skull_and_bones", "Orders")
    DICE = "dice", pgettext_lazy("skull_and_bones", "Dice")


@resolver.kind("stance", pgettext_lazy("skull_and_bones", "Sealed stance"))
class SealedStance(Sheet):
    """A player's is theirs alone: the GM can replace it, but not read it."""

    rules_only = True

    actor: str = ""
    stance: Stance = Stance.DEFENSIVE
    manoeuvre: bool = False

    def known_to(self) -> Audience:
        return Audience.of(self.owner) if self.owner else GM

    def readers(self) -> Audience:
        return self.known_to()


def sealed_stances(table: Table[Options]) -> dict[str, SealedStance]:
    return {each.actor: each for each in table.all(SealedStance)}


class Fighter(Model):
    id: str = ""
    black: bool = False
    """It had more black Animus than white when it joined."""
    markers_spent: int = 0
    manoeuvred: bool = False
    """It used its manoeuvre on its latest action."""
    action_taken: bool = False
    """Its next action has gone on something else, such as first aid."""
    revealed: Stance | None = None
    last: Move = field(Move)

    def markers(self, character: Character) -> int | None:
        """None for a foe that can manoeuvre on every action."""
        most = MARKERS if character.is_doctor else character.manoeuvre.uses
        return None if most is None else max(0, most - self.markers_spent)

    def manoeuvre_obstacle(self, character: Character, stance: Stance) -> str | None:
        manoeuvre, markers = character.manoeuvre, self.markers(character)
        if not manoeuvre.name or manoeuvre.stance is not stance:
            return gettext("{name} has no manoeuvre for this stance.").format(name=character.name)
        if character.is_doctor and usual_weapon(character, manoeuvre=True) is None:
            return gettext("A manoeuvre needs the favoured weapon.")
        if markers == 0:
            return gettext("{name} has no marker left.").format(name=character.name)
        if self.manoeuvred and markers is not None and not manoeuvre.repeatable:
            return gettext("A manoeuvre cannot be used twice running.")
        return None

    def count_markers(self, character: Character, move: Move) -> None:
        """A Docteur regains one by taking the stance that their manoeuvre is not for."""
        regains = character.is_doctor and move.stance not in (character.manoeuvre.stance, Stance.UNAWARE)
        self.markers_spent = max(0, self.markers_spent + move.manoeuvre - regains)
        self.manoeuvred = move.manoeuvre

    def is_free(self, character: Character) -> bool:
        return not (character.down or character.held or character.casting or self.action_taken)


def is_of_the_party(character: Character) -> bool:
    return bool(character.owner) or character.is_doctor


class Place(Model):
    """A fighter, as one viewer may see them."""

    id: str
    name: str
    party: bool
    mine: bool
    condition: Condition
    free: bool
    sealed: bool
    stance: Stance | None
    manoeuvre: bool
    markers: int | None
    weapon: str | None
    targets: list[str]


class Lineup(Model):
    places: list[Place]
    under_way: bool


@resolver.kind("fight", pgettext_lazy("skull_and_bones", "Fight"))
class Fight(Tracker):
    most_fighters = 60
    public = ("stage", "roll", "places", "under_way")

    stage: Stage = Stage.STANCES
    roll: str | None = None
    """The round under way."""
    fighters: list[Fighter] = []

    def fighter_ids(self) -> Collection[str]:
        return [fighter.id for fighter in self.fighters]

    def dismiss(self, table: Table[Options], character: Sheet) -> None:
        super().dismiss(table, character)
        self.fighters = [fighter for fighter in self.fighters if fighter.id != character.id]

    def present(self, table: Table[Options]) -> list[tuple[Fighter, Character]]:
        """The hidden sit out until they are revealed, since acting would give them away."""
        pairs = ((fighter, table.find(fighter.id, Character)) for fighter in self.fighters)
        return [(fighter, character) for fighter, character in pairs if character and not character.head.hidden]

    def fighter(self, character: Character) -> Fighter:
        self.require_fighter(character)
        return next(each for each in self.fighters if each.id == character.id)

    def foes_of(self, table: Table[Options], character: Character) -> list[Character]:
        others = [each for _fighter, each in self.present(table) if each is not character and not each.down]
        return [each for each in others if is_of_the_party(each) != is_of_the_party(character)]

    def derive(self, table: Table[Options]) -> Lineup:
        sealed, present = sealed_stances(table), self.present(table)
        npcs = [each.id for each, character in present if not character.owner and each.is_free(character)]
        if not table.caller.is_gm and not sealed.keys() >= set(npcs):  # those sealed together share a stance
            sealed = {key: each for key, each in sealed.items() if key not in npcs}
        names = {character.id: character.name for _fighter, character in present}
        places = [
            self._place(table, fighter, character, sealed.get(fighter.id), names) for fighter, character in present
        ]
        return Lineup(places=places, under_way=table.find(self.roll, Waiting) is not None)

    def _place(
        self,
        table: Table[Options],
        fighter: Fighter,
        character: Character,
        sealed: SealedStance | None,
        names: dict[str, str],
    ) -> Place:
        own = sealed if sealed and table.caller in sealed.readers() else None
        shows_markers = character.manoeuvre.name and table.caller in character.readers()
        shows_targets = self.stage is Stage.DICE or (table.caller.is_gm and not character.owner)
        return Place(
            id=character.id,
            name=character.name,
            party=bool(character.owner) or (character.is_doctor and table.caller in character.readers()),
            mine=character.owner == table.caller.id or (table.caller.is_gm and not character.owner),
            condition=character.condition(),
            free=fighter.is_free(character),
            sealed=sealed is not None,
            stance=own.stance if own else fighter.revealed,
            manoeuvre=own.manoeuvre if own else bool(fighter.revealed and fighter.last.manoeuvre),
            markers=fighter.markers(character) if shows_markers else None,
            weapon=usual_weapon(character) if table.caller in character.readers() else None,
            targets=[
                names[each]
                for each in fighter.last.targets
                if each in names and shows_targets and fighter.revealed in (None, Stance.OFFENSIVE)
            ],
        )

    def page(self, view: View[Options]) -> dict[str, Any]:
        conditions = {each.value: each for each in Condition}
        return {"conditions": conditions, "stages": list(Stage), "sides": (True, False)}


def take_the_action(table: Table[Options], character: Character) -> None:
    """In a fight, something that takes an action costs the next one whose dice have not been thrown."""
    if fight := Fight.of(table, character):
        if (fighter := fight.fighter(character)).action_taken or character.casting:
            raise Refused(gettext("{name} has already used this action.").format(name=character.name))
        fighter.action_taken = True
