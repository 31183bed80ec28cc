"""One character's dice in a roll, and those who may still reroll some of them."""

from collections.abc import Sequence
from typing import Self

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from systems.resolver import EVERYONE, Audience, Face, Message, Model, RollType, Table, Text, Word
from systems.skull_and_bones.actions.params import Pool
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.rolls.successes import SIDES, SUCCESSES_BY_FACE, Scale, count_successes, marked_face
from systems.skull_and_bones.rules.traits import Attribute
from systems.skull_and_bones.sheets.character import Character

THROWS = Message("skull_and_bones.throws", _("{name}: {dice} → {successes}"), place="dice")
SUCCESSES = Message("skull_and_bones.successes", lambda n: ngettext("{count} success", "{count} successes", n))


class Reroller(Model):
    """Someone who activates virtues and vices on a throw: its roller, or a helper."""

    actor: str = ""
    used: list[str] = []
    """The virtues and vices activated so far."""
    gone_black: bool = False
    """Black Animus has been spent on this action, which shuts out the virtues."""
    stood: bool = False
    """They have declined to go on."""
    outlasted: bool = False
    """They were never asked: they stood only because nothing was left to answer."""


class Helper(Reroller):
    lent: bool = False
    """They have added their die."""


class Throw(Reroller):
    """A pool once it is thrown. It is also its own roller's record of activations."""

    key: str = ""
    """Tells it from the other throws of the same roll."""
    made_for: str = ""
    """The id of its `RollType`."""
    attribute: Attribute = Attribute.ACTIVE
    talent: str | None = None
    faces: list[int] = []
    worth: list[int] = list(SUCCESSES_BY_FACE.default)
    """The successes of each face, under the house rules that it was thrown by."""
    coloured: bool = False
    """Its first die is the one that can jam."""
    lost: bool = False
    """The shot jammed, or the shell was a dud."""
    discreet: bool = False
    """Only a demon would have this roll, and it is in human form."""
    animus: int = 0
    """What its roller has spent on it so far."""
    helpers: list[Helper] = []
    offers: list[str] = []
    """The characters who have offered to help, and are not yet accepted."""
    stood_by_habit: bool = False
    """It is an NPC's, which stood by itself."""
    passed_up: list[str] = []
    """The virtues and vices for which that NPC could still pay, to some effect."""

    @classmethod
    def of(cls, pool: Pool, key: str = "", *, discreet: bool = False) -> Self:
        return cls(
            actor=pool.actor,
            key=key or pool.actor,
            attribute=pool.attribute,
            talent=pool.talent,
            gone_black=bool(pool.black),
            animus=pool.animus,
            discreet=discreet,
        )

    @property
    def scale(self) -> Scale:
        return tuple(self.worth)

    @property
    def traits(self) -> list[Word | str]:
        return Pool(actor=self.actor, attribute=self.attribute, talent=self.talent).traits

    @property
    def successes(self) -> int:
        return 0 if self.lost else count_successes(self.faces, self.scale)

    def shown(self) -> list[Face]:
        faces = [marked_face(face, self.scale) for face in self.faces]
        return [faces[0]._replace(mark="special"), *faces[1:]] if self.coloured and faces else faces

    def seen_by(self, table: Table[Options]) -> Audience:
        return table.get(self.actor, Character).readers() if self.discreet else EVERYONE

    def roll(self, table: Table[Options], roll: RollType, dice: int, labels: Sequence[Text] = ()) -> Self:
        """`labels` name its first dice, for whoever types them."""
        roller, named = table.get(self.actor, Character), [*labels, *[""] * dice][:dice]
        self.made_for, self.worth = roll.id, list(table.options[SUCCESSES_BY_FACE])
        self.faces = table.roll_all([SIDES] * dice, by=roller, to=self.seen_by(table), labels=named)
        return self

    def tell(self, table: Table[Options]) -> Self:
        """Puts the dice, as they now stand, in the log."""
        roller, successes = table.get(self.actor, Character), SUCCESSES(count=self.successes)
        table.say(THROWS(name=roller, dice=self.shown() or None, successes=successes), to=self.seen_by(table))
        return self
