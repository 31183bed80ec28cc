"""Pieces, as the rules see them: a typed sheet that a rule reads and changes in place."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from dataclasses import field as attribute
from functools import cache
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from django.utils.translation import gettext_lazy as _
from pydantic import Field, PrivateAttr

from systems.resolver.pieces.belongings import LONGEST_HISTORY, MOST_ITEMS, MOST_XP, Possession, XpEntry
from systems.resolver.pieces.saved_rolls import MOST_SAVED_ROLLS, SavedRoll
from systems.resolver.values.audience import EVERYONE, GM, Audience, Person
from systems.resolver.values.fields import Id, LongText, Model, field, shapes
from systems.resolver.values.words import Text, Word

MOST_IN_A_GAUGE = 1_000_000
AT_A_GLANCE = ("picture", "description")
"""The fields of a character that are for all who know of them, once they hold something."""


@dataclass
class Head:
    """What every piece has, whatever its kind."""

    id: str = ""
    name: str = ""
    owner: str | None = None
    hidden: bool = False
    deleted: bool = False
    version: int = 0
    options: Callable[[], Any] | None = attribute(default=None, compare=False, repr=False)
    """Gives the house rules of its system, at the table that it is on."""


class Figure(NamedTuple):
    """A number that a formula can name, by its key or its label."""

    key: str
    label: Text
    value: int


class Sheet(Model):
    """The stored data of one kind of piece. Every field has a default, at any depth.

    A method that takes a `table` gets a `Table`, and one that takes a `view` a `View`.
    """

    kind: ClassVar[str]
    label: ClassVar[Text]
    usual_options: ClassVar[Callable[[], Any]]
    """All three set by `Resolver.kind`."""
    single: ClassVar[bool] = False
    """A campaign holds at most one. It is loaded for every action of its system, and never made or deleted by hand."""
    rules_only: ClassVar[bool] = False
    """Only rules write it: a waiting roll, a sealed choice."""
    players_create: ClassVar[bool] = False
    has_card: ClassVar[bool] = True
    """It gets a card on the table's page. Turn it off for a kind that its system's panel lays out."""
    put_away_by: ClassVar[str] = "archived"
    """The tick, if it has one, that takes it off the table's page. The log tells an edit of it in words."""
    gives_turns: ClassVar[bool] = False
    """It has a `callers_turn`."""
    upgrades: ClassVar[Sequence[Callable[[dict[str, Any]], dict[str, Any]]]] = ()
    """`upgrades[n]` turns stored data of schema `n + 1` into the next. Only ever append."""

    _head: Head = PrivateAttr(default_factory=Head)

    def __init_subclass__(cls, **config: Any) -> None:
        """`keepers` is another name for `controllers`: overriding either overrides both."""
        super().__init_subclass__(**config)
        nearest = next(own for own in map(vars, cls.__mro__) if own.keys() & {"controllers", "keepers"})
        if len(nearest.keys() & {"controllers", "keepers"}) == 1:
            method = nearest.get("controllers") or nearest["keepers"]
            cls.controllers = cls.keepers = method  # type: ignore[method-assign]

    @property
    def head(self) -> Head:
        head: Head = self.__pydantic_private__["_head"]  # type: ignore[index]  # twenty times quicker than `_head`
        return head

    @property
    def id(self) -> str:
        return self.head.id

    @property
    def name(self) -> str:
        return str(self.label) if self.single or self.rules_only else self.head.name

    @property
    def owner(self) -> str | None:
        return self.head.owner

    @property
    def house_rules(self) -> Any:
        """Its system's options at its table, for a method that is handed none. On no table, the usual ones."""
        return (self.head.options or type(self).usual_options)()

    @classmethod
    def starting_sheet(cls, options: Any) -> Self:
        """A blank one. Override it where a house rule gives a starting value."""
        return cls()

    def controllers(self) -> Audience:
        """Who acts with it and edits it."""
        return GM | Audience.of(self.owner)

    keepers = controllers  # type: ignore[pydantic-field]

    def known_to(self) -> Audience:
        """Who knows that it exists, and its name."""
        return self.controllers() if self.head.hidden else EVERYONE

    def readers(self) -> Audience:
        """Who may read the sheet, and so the terms and odds of its rolls."""
        return self.known_to() if self.owner else self.controllers()

    def shown_to(self, path: str) -> Audience:
        """Who sees one stored or derived field, named by its dotted path."""
        return self.readers()

    def controlled_by(self, person: Person) -> bool:
        return person.role != "spectator" and person in self.controllers()

    def derive(self, table: Any) -> Model:
        """What the rules compute from it. The return annotation gives the schema."""
        return Model()

    def callers_turn(self, table: Any) -> str | None:
        """If it waits for the caller to play, a text that tells this turn from their others. It must be no secret."""
        return None

    def condition(self) -> Word | None:
        """What anyone who looks can tell, such as "badly hurt". It is the derived field `condition`."""
        return None

    def named_figures(self) -> Sequence[Figure]:
        """What formulas can name besides its numeric fields, stored or derived: its skills, or a step die's size."""
        return ()

    def follow_edit(self, before: Self) -> None:
        """After a hand edit: brings along what depends on the change, such as a weapon whose skill was renamed.

        `model_fields_set` holds the fields that the edit gave, whether or not it changed them.
        """

    def spread_edit(self, table: Any, before: Self) -> None:
        """After a hand edit: brings along the other pieces that depend on it. They are undone with the edit."""

    def guard_edit(self, before: Self) -> None:
        """After a player's hand edit: raises `Forbidden` for a change that is the GM's to make, as things stood."""

    def check_edit(self, table: Any) -> None:
        """After a hand edit: raises `Invalid` for what a model cannot see alone, such as a house rule's limit."""

    def warnings(self) -> list[str]:
        """Values that are possible, but outside the game's usual range."""
        return []

    def page(self, view: Any) -> dict[str, Any]:
        """Extra values for its templates, as `piece.page`. `Resolver.page` declares the same from outside the class."""
        return {}


class Gauged(Sheet):
    """A kind that a table can give gauges of its own. Every character is one."""

    gauges: dict[Id, Annotated[int, Field(ge=-MOST_IN_A_GAUGE, le=MOST_IN_A_GAUGE)] | None] = field(dict)
    """By gauge, what it was last moved to. Until then, it is at its start."""

    def gauge_moved(self, name: str, *, before: int, after: int, least: int) -> None:
        """Brings along what depends on one of the table's gauges, be it moved by a rule, a trigger or a hand."""


@cache
def has_ours(kind: type[Sheet], name: str) -> bool:
    """Whether it has this field of every character, rather than none, or one of its own that has the same name."""
    base = Gauged if name == "gauges" else CharacterSheet
    return issubclass(kind, base) and shapes(kind)[name].about is shapes(base)[name].about


def takes_gauges(kind: type[Sheet]) -> bool:
    return has_ours(kind, "gauges")


def can_lead(sheet: Sheet) -> bool:
    """Whether it is an NPC that can be made a leading figure."""
    return isinstance(sheet, CharacterSheet) and has_ours(type(sheet), "leading") and not sheet.for_a_player


def is_leading(sheet: Sheet) -> bool:
    return can_lead(sheet) and vars(sheet)["leading"] is True


class CharacterSheet(Gauged):
    """What every character has, in any system. One with no owner is the GM's, unless it is offered."""

    players_create = True
    weapons_field: ClassVar[str] = ""
    """The list of named rows that holds their weapons, if these can change hands."""

    picture: Id | None = field(None, _("Portrait"), picture=True)
    description: LongText = field(
        "", _("Description"), lines=2, help=_("What anyone who meets them can tell. Players read it, even of an NPC.")
    )
    notes: LongText = field("", _("Notes"), lines=3)
    private_notes: LongText = field("", _("Private notes"), lines=3, help=_("Only you and the GM can read these."))
    possessions: LongText = field("", _("Possessions"), lines=3)
    items: list[Possession] = field(list, _("Items"), max_length=MOST_ITEMS, lines=6)
    xp: int = field(0, _("Experience"), ge=0, le=MOST_XP, gm_only=True)
    xp_history: list[XpEntry] = field(list, max_length=LONGEST_HISTORY, gm_only=True)
    making: int | None = field(None, ge=0, le=50)
    """While they are being made through the steps, which one is open."""
    budgeted: bool = field(False, gm_only=True)
    """They are held to the budgets of a new character, until they are finished within them or the GM accepts them."""
    saved_rolls: list[SavedRoll] = field(list, _("Saved rolls"), max_length=MOST_SAVED_ROLLS)
    offered: bool = field(False, _("Free for a player to take"), gm_only=True)
    archived: bool = field(False, _("Put away"), gm_only=True)
    leading: bool = field(False, _("Leading figure"), gm_only=True)
    """An NPC whose card stands out and comes first, for all who know of them."""

    @property
    def for_a_player(self) -> bool:
        """A player has it, or is free to take it."""
        return bool(self.owner or self.offered)

    def worked_out(self) -> Sequence[tuple[Text, int | str]]:
        """Labelled figures that follow from the sheet, and that a player needs on paper."""
        return ()

    def on_paper(self) -> Sequence[tuple[Text, Sequence[tuple[Text, int | str]]]]:
        """Titled groups of labelled figures to print, for what is not a field of its own."""
        return ()

    def give_up_weapon(self, table: Any, weapon: Any) -> None:
        """As a weapon leaves: forgets it, and frees its row of what only this sheet has. It may raise `Refused`."""

    def take_up_weapon(self, weapon: Any) -> None:
        """As a weapon comes: fits its row to this sheet."""

    def is_dead(self) -> bool:
        return False

    def readers(self) -> Audience:
        if self.making is not None and has_ours(type(self), "making"):
            return self.controllers()
        return self.known_to() if self.offered else super().readers()

    def shown_to(self, path: str) -> Audience:
        if path in (*AT_A_GLANCE, "archived", "leading") and has_ours(type(self), path) and getattr(self, path):
            return self.known_to()
        return self.controllers() if path == "private_notes" else self.readers()
