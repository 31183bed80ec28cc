"""A fighter's stance, sealed until everyone has chosen."""

from django.utils.translation import pgettext_lazy

from systems.resolver import GM, Audience, Sheet, Table
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.stances import Stance
from systems.skull_and_bones.system import resolver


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
    """By the id of the fighter."""
    return {each.actor: each for each in table.all(SealedStance)}
