"""Steps 4 and 5 of a roll: a pool once it is thrown, and those who may still reroll some of it."""

from __future__ import annotations

from fractions import Fraction
from typing import Self

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import EVERYONE, Audience, Face, Line, Message, Model, Refused, Table
from systems.skull_and_bones.character import Character
from systems.skull_and_bones.pools import Pool
from systems.skull_and_bones.successes import SIDES, count, drawn, worth
from systems.skull_and_bones.system import Options
from systems.skull_and_bones.traits import Colour, Leaning, Talent

THROWS = Message("skull_and_bones.throws", _("{name}: {dice} → {successes}"))
ACTIVATES = Message("skull_and_bones.activates", _("{name} activates {trait} {rating} ({cost})."))
REROLLS = Message("skull_and_bones.rerolls", _("{name} rerolls {dice}."))
LENDS = Message("skull_and_bones.lends", _("{name} lends a die: {die}."))
FREE = Message("skull_and_bones.free", _("free"))
ONE_POINT = Message("skull_and_bones.one_point", _("1 {colour}"))
SUCCESSES = Message("skull_and_bones.successes", lambda n: ngettext("{count} success", "{count} successes", n))


class Activator(Model):
    """Someone who activates virtues and vices on a hand: its roller, or a helper."""

    actor: str = ""
    used: list[str] = []
    gone_black: bool = False
    """Black Animus has been spent on this action, which shuts out the virtues."""
    stood: bool = False

    def obstacle(self, character: Character, leaning: Leaning) -> str | None:
        if leaning.trait in self.used:
            return gettext("Each virtue and vice works once on a roll.")
        if self.gone_black and leaning.colour is Colour.WHITE:
            return gettext("Once black Animus is spent, only vices can be activated.")
        if self.used and not character.animus(leaning.colour):
            return gettext("{name} does not have that much Animus.").format(name=character.name)
        return None

    def cost(self, leaning: Leaning) -> Line:
        return ONE_POINT(colour=leaning.colour) if self.used else FREE()


class Helper(Activator):
    lent: bool = False


class Hand(Activator):
    key: str = ""
    faces: list[int] = []
    coloured: bool = False
    """Its first die is the one that can jam."""
    lost: bool = False
    """The shot jammed, or the shell was a dud."""
    discreet: bool = False
    """Only a demon would have this roll, and it is in human form."""
    animus: int = 0
    helpers: list[Helper] = []
    offers: list[str] = []

    @classmethod
    def of(cls, pool: Pool, key: str = "") -> Self:
        return cls(actor=pool.actor, key=key or pool.actor, gone_black=bool(pool.black), animus=pool.white + pool.black)

    @property
    def successes(self) -> int:
        return 0 if self.lost else count(self.faces)

    def shown(self) -> list[Face]:
        faces = [drawn(face) for face in self.faces]
        return [faces[0]._replace(mark="special"), *faces[1:]] if self.coloured and faces else faces

    def audience(self, table: Table[Options]) -> Audience:
        return table.get(self.actor, Character).readers() if self.discreet else EVERYONE

    def throw(self, table: Table[Options], dice: int) -> Self:
        self.faces = table.roll_all([SIDES] * dice, by=table.get(self.actor, Character), to=self.audience(table))
        return self

    def tell(self, table: Table[Options]) -> None:
        line = THROWS(
            name=table.get(self.actor, Character), dice=self.shown() or None, successes=SUCCESSES(count=self.successes)
        )
        table.say(line, to=self.audience(table))

    def rerolled_by(self, who: Activator, leaning: Leaning) -> list[int]:
        """The places of the dice that it rerolls. A helper rerolls one: the lowest."""
        places = [place for place, face in enumerate(self.faces) if face <= leaning.rating]
        return places if who is self else sorted(places, key=lambda place: self.faces[place])[:1]

    def activations(self, table: Table[Options], who: Activator) -> list[Leaning]:
        character = table.find(who.actor, Character)
        if character is None or who.stood or self.lost or not (who is self or character.is_doctor):
            return []
        return [
            each for each in character.leanings() if self.rerolled_by(who, each) and not who.obstacle(character, each)
        ]

    def talents_to_lend(self, table: Table[Options], helper: Helper) -> list[Talent]:
        character = table.find(helper.actor, Character)
        if character is None or helper.stood or helper.lent or self.lost:
            return []
        return [talent for talent in character.talents if character.can_use(talent)]

    def at_best(self, table: Table[Options]) -> int:
        """The successes that it cannot exceed, whatever is still tried."""
        reach = max((each.rating for each in self.activations(table, self)), default=0)
        faces = [SIDES if face <= reach else face for face in self.faces]
        for helper in self.helpers:
            for leaning in reversed(self.activations(table, helper)):
                if min(faces) <= leaning.rating:
                    faces[faces.index(min(faces))] = SIDES
        faces += [SIDES for helper in self.helpers if self.talents_to_lend(table, helper)]
        return 0 if self.lost else count(faces)

    def gain(self, who: Activator, leaning: Leaning) -> Fraction:
        """The successes that an activation adds on average."""
        average = Fraction(count(range(1, SIDES + 1)), SIDES)
        return sum((average - worth(self.faces[place]) for place in self.rerolled_by(who, leaning)), Fraction())

    def activate(self, table: Table[Options], who: Activator, leaning: Leaning) -> None:
        character, audience = table.get(who.actor, Character), self.audience(table)
        places = self.rerolled_by(who, leaning)
        if who is not self and not character.is_doctor:
            raise Refused(gettext("Only a Docteur can help without a useful talent."), field="trait")
        if obstacle := who.obstacle(character, leaning) or (None if places else gettext("That would reroll no die.")):
            raise Refused(obstacle, field="trait")
        line = ACTIVATES(name=character, trait=leaning.trait, rating=leaning.rating, cost=who.cost(leaning))
        table.say(line, to=character.readers())
        if who.used:
            character.spend(leaning.colour, 1)
            who.gone_black |= leaning.colour is Colour.BLACK
            self.animus += who is self
        who.used.append(leaning.trait.value)
        table.say(
            REROLLS(name=character, dice=[Face(SIDES, self.faces[place], "spent") for place in places]), to=audience
        )
        for place, face in zip(places, table.roll_all([SIDES] * len(places), by=character, to=audience), strict=True):
            self.faces[place] = face
        self.coloured &= 0 not in places  # the jam die is read on the first throw only
        self.tell(table)

    def borrow(self, table: Table[Options], helper: Helper) -> None:
        character = table.get(helper.actor, Character)
        helper.lent = True
        self.faces.append(table.roll(SIDES, by=character))
        table.say(LENDS(name=character, die=drawn(self.faces[-1])))
