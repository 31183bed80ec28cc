"""The sheet of a Docteur, a human, a sorcerer or a demon."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from pydantic import field_validator

from systems.resolver import (
    GM,
    Audience,
    CharacterSheet,
    Draft,
    Id,
    Invalid,
    Model,
    Name,
    Option,
    Refused,
    ShortText,
    Sum,
    Table,
    Text,
    View,
    Word,
    actor,
    distinct_names,
    field,
    find_named,
    fold,
    in_play,
    listed,
)
from systems.skull_and_bones.mentors import Mentor, Rank
from systems.skull_and_bones.sheet_parts import Casting, Failure, Hold, Manoeuvre, Power, Privations, Trapping
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import (
    MAX_ANIMUS,
    Attribute,
    Attributes,
    Colour,
    Leaning,
    Nature,
    Talent,
    Track,
    talent_choices,
)
from systems.skull_and_bones.weapons import Weapon

MAX_ROWS = 50
Row = TypeVar("Row", Talent, Weapon, Power)


class Condition(Word, code="skull_and_bones.Condition"):
    UNHURT = "unhurt", pgettext_lazy("skull_and_bones", "Unhurt")
    HURT = "hurt", pgettext_lazy("skull_and_bones", "Hurt"), "mixed"
    BADLY_HURT = "badly_hurt", pgettext_lazy("skull_and_bones", "Badly hurt"), "bad"
    SPENT = "spent", pgettext_lazy("skull_and_bones", "Barely standing"), "awful"
    DYING = "dying", pgettext_lazy("skull_and_bones", "Dying"), "awful"
    DEAD = "dead", pgettext_lazy("skull_and_bones", "Dead"), "awful"
    BANISHED = "banished", pgettext_lazy("skull_and_bones", "Banished"), "great"


class Derived(Model):
    dying: bool
    banished: bool
    black: bool
    dice: dict[Attribute, int]


@resolver.kind("character", _("Character"))
class Character(CharacterSheet):
    nature: Nature = field(Nature.DOCTOR, pgettext_lazy("skull_and_bones", "Nature"), gm_only=True)
    concept: ShortText = field("", _("Concept"))
    mentor: Mentor | None = field(None, pgettext_lazy("skull_and_bones", "Mentor"))
    attributes: Attributes = field(Attributes)
    talents: list[Talent] = field(list, pgettext_lazy("skull_and_bones", "Talents"), max_length=MAX_ROWS, lines=6)
    adamic: bool = field(True, _("Speaks Adamic"))
    favoured_talent: Name | None = field(None, _("Talent of the favoured weapon"), choices=talent_choices)
    defence_talent: Name | None = field(None, _("Talent used to defend"), choices=talent_choices)
    manoeuvre: Manoeuvre = field(Manoeuvre)
    endurance: Track = field(Track, pgettext_lazy("skull_and_bones", "Endurance"))
    weapons: list[Weapon] = field(list, pgettext_lazy("skull_and_bones", "Weapons"), max_length=MAX_ROWS)
    in_hand: Name | None = field(None, _("Weapon in hand"))
    powers: list[Power] = field(list, pgettext_lazy("skull_and_bones", "Powers"), max_length=MAX_ROWS)
    white_animus: int = field(5, pgettext_lazy("skull_and_bones", "White Animus"), ge=0, le=MAX_ANIMUS)
    black_animus: int = field(0, pgettext_lazy("skull_and_bones", "Black Animus"), ge=0, le=MAX_ANIMUS)
    masked: bool = field(False, _("Wearing the mask"))
    spares: list[Attribute] = field(list, max_length=len(Attribute))
    """The attributes that a wound comes off last, when nobody is asked."""

    rank: Rank | None = field(None, _("Rank as a sorcerer"), gm_only=True)
    disguised: bool = field(False, _("In human form"), gm_only=True)
    other_name: ShortText = field(
        "", _("Name in its other form"), help=_("The two names swap when it changes form."), gm_only=True
    )
    trappings: list[Trapping] = field(list, _("Possessions in demonic form (D)"), max_length=MAX_ROWS, gm_only=True)
    master: Id | None = field(None, gm_only=True)
    held: Hold | None = field(None, _("Held by its master"), gm_only=True)

    dies_in: int | None = field(None, _("Actions left to live"), ge=1, le=99, gm_only=True)
    dead: bool = field(False, pgettext_lazy("skull_and_bones", "Dead"), gm_only=True)
    aided: bool = field(False, _("First aid can do no more"), gm_only=True)
    hours_rested: int = field(0, _("Hours of rest towards the next recovery"), ge=0, le=168, gm_only=True)
    privations: Privations = field(Privations, gm_only=True)
    burning: int = field(0, _("Fire damage each action"), ge=0, le=3, gm_only=True)
    in_cover: bool = field(False, _("In cover from blasts"), gm_only=True)
    casting: Casting | None = field(None, gm_only=True)
    failure: Failure | None = field(None, gm_only=True)

    _names_differ = field_validator("talents", "weapons", "powers", "trappings")(distinct_names)

    def is_dead(self) -> bool:
        return self.dead

    @property
    def is_demon(self) -> bool:
        return self.nature is Nature.DEMON

    @property
    def is_doctor(self) -> bool:
        return self.nature is Nature.DOCTOR

    @property
    def seems(self) -> Nature:
        """A demon in human form declares when a human would, or its turn would give it away."""
        return Nature.HUMAN if self.is_demon and self.disguised else self.nature

    @property
    def is_black(self) -> bool:
        return self.black_animus > self.animus(Colour.WHITE)

    @property
    def dying(self) -> bool:
        return self.dies_in is not None and not self.dead

    @property
    def down(self) -> bool:
        return self.dead or self.dying

    def animus(self, colour: Colour) -> int:
        if colour is Colour.BLACK:
            return self.black_animus
        return 0 if self.is_demon else self.white_animus

    def require_animus(self, colour: Colour, points: int, param: str | None = None) -> None:
        if points > self.animus(colour):
            raise Refused(gettext("{name} does not have that much Animus.").format(name=self.name), field=param)

    def spend(self, colour: Colour, points: int) -> None:
        self.require_animus(colour, points)
        if colour is Colour.BLACK:
            self.black_animus -= points
        else:
            self.white_animus -= points

    def leaning(self, attribute: Attribute, colour: Colour) -> Leaning | None:
        """The attribute's own virtue (white) or vice (black). A demon has no virtue."""
        score = self.attributes[attribute]
        rated = score.vice if colour is Colour.BLACK else None if self.is_demon else score.virtue
        return Leaning(rated.name, rated.rating) if rated and rated.rating else None

    def leanings(self) -> list[Leaning]:
        """Each virtue and vice once, the strongest first."""
        found = [each for colour in Colour for attribute in Attribute if (each := self.leaning(attribute, colour))]
        strongest: dict[str, Leaning] = {}
        for each in sorted(found, key=lambda each: -each.rating):
            strongest.setdefault(each.trait, each)
        return list(strongest.values())

    def dice_of(self, attribute: Attribute, *, use_vice: bool = False) -> Sum:
        """What is left of an attribute or, if that is more, the virtue or vice that it leans on."""
        score = self.attributes[attribute]
        best = Sum.of(score.left, attribute)
        for colour in Colour if use_vice else [Colour.WHITE]:
            if (leaning := self.leaning(attribute, colour)) and min(leaning.rating, score.rating - 1) > best.total:
                best = Sum.of(min(leaning.rating, score.rating - 1), leaning.trait)
        return best

    def can_use(self, row: Talent | Weapon | Power) -> bool:
        return not (row.demonic and self.is_demon and self.disguised)

    def pick(self, rows: list[Row], name: str, param: str) -> Row:
        row = find_named(rows, name)
        if row is None:
            raise Invalid(gettext("There is no “{name}” on this sheet.").format(name=name), field=param)
        if not self.can_use(row):
            raise Refused(gettext("“{name}” only exists in demonic form.").format(name=row.name), field=param)
        return row

    def usable_talent(self, name: str | None) -> Talent | None:
        """For a name that is kept on the sheet, and may have gone stale."""
        talent = find_named(self.talents, name or "")
        return talent if talent and self.can_use(talent) else None

    def in_the_know(self) -> Audience:
        """Who may be told of something that only a demon could do."""
        return self.readers() if self.disguised else self.known_to()

    def condition(self) -> Condition:
        if self.down:
            return Condition.DYING if self.dying else Condition.BANISHED if self.is_demon else Condition.DEAD
        left, full = self.attributes.left, self.attributes.full
        if left == full:
            return Condition.UNHURT
        return Condition.SPENT if left == 0 else Condition.BADLY_HURT if 2 * left <= full else Condition.HURT

    def shown_to(self, path: str) -> Audience:
        # Both may hold the id of a hidden piece.
        return GM if path in ("master", "casting.target") else super().shown_to(path)

    def derive(self, table: Table[Options]) -> Derived:
        dice = {attribute: self.dice_of(attribute).total for attribute in Attribute}
        return Derived(dying=self.dying, banished=self.dead and self.is_demon, black=self.is_black, dice=dice)

    def warnings(self) -> list[str]:
        from systems.skull_and_bones.oddities import oddities  # which reads this class

        return list(oddities(self))

    def worked_out(self) -> list[tuple[Text, int | str]]:
        from systems.skull_and_bones.layout import figures_for_paper

        return figures_for_paper(self)

    def page(self, view: View[Options]) -> dict[str, Any]:
        from systems.skull_and_bones.layout import sheet_layout

        return sheet_layout(self, view)


def require_able(table: Table[Options], character: Character) -> None:
    """Holds players to the state of their character. The GM has the last word."""
    if (character.down or character.held) and not table.caller.is_gm:
        raise Refused(gettext("{name} is in no state to act.").format(name=character.name))
    if character.casting and not table.caller.is_gm:
        raise Refused(gettext("{name} is already casting.").format(name=character.name))


def drafted(view: View[Options], draft: Draft) -> Character | None:
    """The character that a form is about, if the caller plays them."""
    character = view.find(draft.get("actor"), Character)
    return character if character and character.controlled_by(view.caller) else None


def found(view: View[Options], ids: Iterable[str]) -> list[Character]:
    """Each of these characters once, less those that have been deleted."""
    return [character for each in dict.fromkeys(ids) if (character := view.find(each, Character))]


def opponents(view: View[Options], actor: str | None) -> list[Option]:
    """Everyone else in play, the other side first."""
    others, own = [each for each in in_play(view, Character) if each.id != actor], view.peek(actor, Character)
    return listed(sorted(others, key=lambda each: (bool(each.owner) == bool(own and own.owner), fold(each.name))))


class ActorParams(Model):
    actor: Id = actor(Character, _("Character"))
