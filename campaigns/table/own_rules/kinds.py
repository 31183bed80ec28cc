"""What is stored of each kind of rule. `checks` holds one against its campaign when it is saved."""

from __future__ import annotations

from typing import Annotated, Any, ClassVar, Literal, TypeAlias

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from pydantic import SerializerFunctionWrapHandler, StringConstraints, model_serializer

from campaigns.table.system import resolver
from systems.resolver import (
    GM,
    Audience,
    CharacterSheet,
    FormulaText,
    Id,
    Model,
    Name,
    OptionalFormula,
    Sheet,
    Table,
    Word,
    field,
)
from systems.resolver.play.occurrences import ROLL

MOST_RULES, MOST_EFFECTS, LONGEST_TEXT = 200, 10, 4000

Prose: TypeAlias = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_TEXT)]


class Whom(Word, code="campaigns.Whom"):
    ANYONE = "anyone", _("everyone")
    PLAYERS = "players", _("players' characters")
    NPCS = "npcs", _("NPCs")

    def includes(self, sheet: Sheet | None) -> bool:
        if self is Whom.ANYONE:
            return True
        played = sheet is not None and sheet.controllers() != GM
        of_a_player = sheet.for_a_player if isinstance(sheet, CharacterSheet) else played
        return of_a_player == (self is Whom.PLAYERS)


class Described(Model):
    sentence: str
    """The rule, in the reader's language."""
    faults: list[str]
    """For the GM: why it can no longer be worked out."""


class OwnRule(Sheet):
    has_card = False
    tells_faults: ClassVar[bool] = True
    """Its derived `faults` are among its warnings."""
    formulas: ClassVar[tuple[str, ...]] = ()

    enabled: bool = field(True, _("In force"))

    def readers(self) -> Audience:
        return self.known_to()

    def derive(self, table: Table[Any]) -> Described:
        described: Described = table.store.own_rules().describe(table, self)
        return described


@resolver.kind("written_rule", _("Written rule"))
class WrittenRule(OwnRule):
    text: Prose = field("", _("The rule"), lines=5)
    actions: list[Name] = field(list, _("Shown in the dialogs of"), max_length=200)


@resolver.kind("gauge", _("Gauge"))
class Gauge(OwnRule):
    formulas = ("start", "least", "most")

    kinds: list[Name] = field(list, _("On the sheet of each"), max_length=50)
    """With none, every character."""
    who: Whom = field(Whom.ANYONE, pgettext_lazy("house rule", "For"))
    start: FormulaText = field("0", _("Starts at"), formula=True)
    least: OptionalFormula | None = field("0", _("At least"), formula=True)
    most: OptionalFormula | None = field(None, _("At most"), formula=True)

    def is_on(self, sheet: Sheet) -> bool:
        of_its_kind = sheet.kind in self.kinds if self.kinds else isinstance(sheet, CharacterSheet)
        return of_its_kind and self.who.includes(sheet)


class RollRule(OwnRule):
    actions: list[Name] = field(list, _("On these rolls"), max_length=200)
    who: Whom = field(Whom.ANYONE, pgettext_lazy("house rule", "For"))
    trait: Name | None = field(None, _("Only when rolling"), none=_("Any trait"), more=True)
    when: OptionalFormula | None = field(
        None, _("Only if"), help=_("A comparison, such as Luck < 3. Leave it blank for “always”."), formula=True
    )


@resolver.kind("modifier", pgettext_lazy("house rule", "Modifier"))
class ModifierRule(RollRule):
    formulas = ("amount", "when")

    amount: FormulaText = field("0", _("Adds"), formula=True)
    optional: bool = field(False, _("Only when it is ticked in the roll's dialog"))


class Deed(Word, code="campaigns.Deed"):
    ADJUST = "adjust", _("Change a number")
    DRAW = "draw", _("Draw on a table")
    SAY = "say", _("Announce")
    ACT = "act", _("Take an action")


FIELDS_OF = {
    Deed.ADJUST: ("field", "by", "on", "piece"),
    Deed.DRAW: ("table",),
    Deed.SAY: ("text",),
    Deed.ACT: ("action", "params", "on"),
}


class Effect(Model):
    do: Deed = field(Deed.SAY, pgettext_lazy("house rule", "Effect"))
    on: Literal["actor", "target"] = field("actor", _("Whose"))
    piece: Id | None = None
    """Whose number changes, if it is always the same piece's, such as a counter's."""
    by: FormulaText = field("0", pgettext_lazy("house rule", "By"), help=_("Such as -1, or -1d6."), formula=True)
    table: Id | None = field(None, _("Random table"))
    text: Prose = field("", _("Text"), lines=2)
    action: Name | None = field(None, _("Action"))
    params: dict[str, Any] = field(dict)
    field: Name | None = None

    @model_serializer(mode="wrap")
    def _only_what_it_uses(self, dump: SerializerFunctionWrapHandler) -> Any:
        used = ("do", *FIELDS_OF[self.do])
        return {name: value for name, value in dump(self).items() if name in used and value is not None}


@resolver.kind("trigger", _("Trigger"))
class Trigger(RollRule):
    formulas = ("when",)

    on: Name = field(ROLL, pgettext_lazy("house rule", "When"))
    outcomes: list[Name] = field(list, _("With these outcomes"), help=_("Tick none, and any will do."), max_length=200)
    gauge: Id | None = field(None, _("Gauge"), none=_("Any gauge"))
    crossing: bool = field(False, _("Only as this becomes true"))
    effects: list[Effect] = field(list, _("Effects"), max_length=MOST_EFFECTS)
    offered: bool = field(False, _("Offer it to whoever plays the character, rather than apply it"))
