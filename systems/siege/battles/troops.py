"""What a battle remembers of each unit and each hero."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import GM, PLAYERS, Audience, Forbidden, Id, Model, Person, Word, field
from systems.siege.armies.abilities import Ability
from systems.siege.battles.squares import Square

FORMATIONS = {Ability.SQUARE: "■", Ability.WEDGE: "▲", Ability.PHALANX: "≡", Ability.SKIRMISH: "∴"}
"""With the sign that a counter shows."""


class Faction(Word, code="siege.Faction"):
    PLAYERS = "players", pgettext_lazy("siege", "The players' side")
    GM = "gm", pgettext_lazy("siege", "The GM's side")

    @property
    def enemy(self) -> Faction:
        return Faction.GM if self is Faction.PLAYERS else Faction.PLAYERS

    @property
    def audience(self) -> Audience:
        return PLAYERS if self is Faction.PLAYERS else GM

    def require_command(self, person: Person) -> None:
        if person not in self.audience | GM:
            raise Forbidden(gettext("That is for the other side to decide."))


class Mark(Word, code="siege.Mark"):
    SHIELDED = "shielded", _("Shield wall: attacks on it fail on 2 to 10")
    EXPOSED = "exposed", _("Has charged: shots at it have advantage")
    CHARGED = "charged", _("Has just been charged")
    BRACED = "braced", _("Braced: +2 damage")
    RALLIED = "rallied", _("Rallied: loses no hit points")
    REGROUPING = "regrouping", _("Regrouping: cannot attack")
    RETREATING = "retreating", _("Falling back: loses no hit points, and cannot attack")
    COVERED = "covered", _("Covered: moves one square further")
    CONCEALED = "concealed", _("Unseen: attacks on it have disadvantage")
    INFILTRATED = "infiltrated", _("Fifth column at work")
    ORDERLY = "orderly", _("Has kept order")
    PROVISIONED = "provisioned", _("Has found provisions")
    DAUNTING = "daunting", _("Daunting: no enemy unit attacks it")
    MISLED = "misled", _("Tricked into the wrong formation")
    SURE = "sure", _("Its next attack from terrain succeeds")
    INSPIRED = "inspired", _("May make a free charge")

    @property
    def sign(self) -> str:
        return dict(zip(Mark, "▮!«+⚑…↩»?◎§¤‼≈✓⇒", strict=True))[self]

    @property
    def span(self) -> Span:
        return _SPANS.get(self, Span.ONE_TURN)


class Span(Word, code="siege.Span"):
    THIS_TURN = "this_turn", _("until its side's turns end")
    ONE_TURN = "one_turn", _("for a turn")
    NEXT_ORDER = "next_order", _("until its next order is over")
    UNTIL_ATTACK = "until_attack", _("until it attacks")
    BATTLE = "battle", _("for the rest of the battle")


_SPANS = {
    **dict.fromkeys((Mark.BRACED, Mark.SURE, Mark.INSPIRED), Span.THIS_TURN),
    **dict.fromkeys((Mark.REGROUPING, Mark.COVERED), Span.NEXT_ORDER),
    **dict.fromkeys((Mark.INFILTRATED, Mark.ORDERLY, Mark.PROVISIONED), Span.BATTLE),
    Mark.CONCEALED: Span.UNTIL_ATTACK,
}


class Marker(Model):
    mark: Mark
    half: int
    step: int
    """The battle's, when it was placed."""


class Loss(Model):
    hit_points: int = 0
    guard: int = 0
    shelter: int = 0


class Troop(Model):
    unit: Id
    side: Faction
    square: Square | None = None
    formation: Ability | None = None
    guard: int = field(0, ge=0)
    """Temporary hit points from its formation."""
    shelter: int = field(0, ge=0)
    """Temporary hit points from a field fortification."""
    markers: list[Marker] = field(list)
    ordered: bool = False
    moved: bool = False
    fought: bool = False
    last_loss: Loss | None = None
    """What the last attack took, while a Doctor could still give it back."""

    @property
    def at(self) -> str:
        """Its square, for a unit that is on the field."""
        assert self.square
        return self.square

    @property
    def marks(self) -> list[Mark]:
        return [marker.mark for marker in self.markers]

    def unmark(self, mark: Mark) -> None:
        self.markers = [marker for marker in self.markers if marker.mark is not mark]

    def go(self, square: str | None) -> None:
        if square != self.square:
            self.square, self.shelter, self.moved = square, 0, True


class Champion(Model):
    """A hero in a battle."""

    hero: Id
    side: Faction
    unit: Id | None = None
    power_used: bool = False
    played: bool = False
    moved: bool = False
    acted: bool = False
