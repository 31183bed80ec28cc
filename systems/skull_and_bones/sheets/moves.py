"""What a character has declared for one action. A fight stores it, and actions take the same fields as params."""

from typing import Any

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Id, Model, Name, Text, field
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.stances import Deed, Stance
from systems.skull_and_bones.rules.guns.automatic import AUTOMATIC_WEAPONS, Fire, served_alone
from systems.skull_and_bones.rules.traits import HIGHEST_MORAL_RATING, Colour
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.states import Casting

_BOUGHT_WITH = {
    Colour.WHITE: _("Dice bought with white Animus"),
    Colour.BLACK: _("Dice bought with black Animus (shuts out the virtues)"),
}


def bought_dice_field(colour: Colour, *, decided_by: str = "") -> Any:
    return field(0, _BOUGHT_WITH[colour], ge=0, le=HIGHEST_MORAL_RATING, decided_by=decided_by)


def use_vice_field(*, decided_by: str = "") -> Any:
    return field(False, _("Lean on the vice of this wounded attribute"), decided_by=decided_by)


def alone_label(options: Options) -> Text:
    """It gives the faces that jam, unless they differ from one crewed weapon to another."""
    faces = {served_alone(each, options).jams_on for each in options[AUTOMATIC_WEAPONS].values() if each.crewed}
    if len(faces) != 1 or 0 in faces:
        return _("Serving the gun alone")
    return format_lazy(_("Serving the gun alone (jams on 1 to {face})"), face=faces.pop())


def guard_field() -> Any:
    """The black Animus that an attacking demon sets aside for its defence."""
    help = _("A demon defends even while it attacks. This is spent only if that defence is rolled.")
    return field(0, _("Dice bought for its defence"), help=help, ge=0, le=HIGHEST_MORAL_RATING)


class Spending(Model):
    """What a character puts into a roll, beyond their traits."""

    white: int = bought_dice_field(Colour.WHITE)
    black: int = bought_dice_field(Colour.BLACK)
    use_vice: bool = use_vice_field()

    @property
    def animus(self) -> int:
        return self.white + self.black

    def spending(self) -> dict[str, Any]:
        """These three fields alone, to pass on to another model."""
        return self.model_dump(include=set(Spending.model_fields))


class Strike(Spending):
    """How an attack is made."""

    weapon: Name | None = field(
        None, pgettext_lazy("skull_and_bones", "Weapon"), none=pgettext_lazy("skull_and_bones", "Bare hands")
    )
    fire: Fire = field(Fire.SPRAY, pgettext_lazy("skull_and_bones", "Fire"))
    alone: bool = field(False, alone_label(Options()))
    split: dict[Id, int] = field(dict, _("Split the pool"), help=_("Left out, the dice are dealt evenly."))
    distances: dict[Id, float] = field(dict, _("Metres from the impact"))
    guard: int = guard_field()
    prevent: bool = field(False, _("Stop their action instead of wounding"), more=True)

    def strike(self) -> dict[str, Any]:
        """The fields of `Strike` alone, to pass on to another model."""
        return self.model_dump(include=set(Strike.model_fields))


class Move(Strike):
    """One character's stance and orders for one action."""

    actor: str = ""
    stance: Stance = Stance.OFFENSIVE
    manoeuvre: bool = False
    ordered: bool = False
    answered: bool = False
    """Its Animus is settled, with everyone else's in view."""
    deed: Deed = Deed.ATTACK
    targets: list[str] = []
    """Whom it attacks, helps or casts at."""
    talent: str | None = None
    casting: Casting | None = None
    ticked: list[str] = []
    """The optional modifiers that were ticked when it was declared."""

    def does(self, *deeds: Deed) -> bool:
        return self.stance is Stance.OFFENSIVE and self.deed in deeds

    @property
    def awaits_orders(self) -> bool:
        return self.stance is Stance.OFFENSIVE and not self.ordered

    @property
    def acts(self) -> bool:
        """Whether it is in the middle of something, such as a power begun in an earlier round."""
        return self.stance is Stance.OFFENSIVE or self.deed is Deed.CAST

    def seeming_deed(self, character: Character) -> Deed:
        """What onlookers see. A demon in human form does not seem to cast."""
        return Deed.OTHER if self.deed is Deed.CAST and character.disguised else self.deed
