"""A fighter's stance, sealed until everyone has chosen."""

from __future__ import annotations

from django.utils.translation import pgettext_lazy

from systems.resolver import GM, Audience, Face, Sheet, Table
from systems.skull_and_bones.character import Character
from systems.skull_and_bones.sheet_parts import Stance
from systems.skull_and_bones.successes import SIDES
from systems.skull_and_bones.system import Options, resolver

STANCE_DICE = {Stance.OFFENSIVE: Face(SIDES, 6, "double"), Stance.DEFENSIVE: Face(SIDES, 1)}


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


def seal_stance(table: Table[Options], character: Character, stance: Stance, *, manoeuvre: bool = False) -> None:
    # A new piece each time: how often one has changed would tell whether the GM's replacement differed from it.
    if earlier := sealed_stances(table).get(character.id):
        table.remove(earlier)
    table.add(SealedStance(actor=character.id, stance=stance, manoeuvre=manoeuvre), owner=character.owner)
