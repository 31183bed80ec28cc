"""What a rule is handed: pieces, options and dice. It collects the rule's changes and its explanation."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from systems.resolver.pieces.sheets import Head, Sheet
from systems.resolver.pieces.store import PastEvent, Store, options_of
from systems.resolver.play.decisions import Decision
from systems.resolver.play.dice import Dice, DiceAwaited, Die
from systems.resolver.play.lines import Line
from systems.resolver.play.occurrences import Occurrence
from systems.resolver.play.secrecy import Secrecy
from systems.resolver.play.view import OptionsT, S, View
from systems.resolver.values.audience import EVERYONE, Audience, Person
from systems.resolver.values.refusals import Forbidden
from systems.resolver.values.words import Text


class Table(View[OptionsT]):
    """Reads every piece, seen or not. Change a sheet in place: what differs at the end is what the event changed."""

    def __init__(
        self,
        store: Store,
        caller: Person,
        system: str,
        dice: Dice | None = None,
        *,
        keep: bool = False,
        npcs_keep: bool = False,
        from_page: bool = False,
    ) -> None:
        super().__init__(store, caller, system)
        self._dice = dice
        self.keep = keep
        """The caller declines every choice that is theirs to make."""
        self.npcs_keep = npcs_keep
        """NPCs answer by themselves: so it is on the pages, unless the GM holds their rolls."""
        self.kept: Decision | None = None
        """The decision that the caller has declined by name."""
        self.from_page = from_page
        self.types_dice = bool(dice and dice.real)
        """The caller rolls real dice, whether or not this action needs any of theirs."""
        self.thrown: list[tuple[Die, Audience]] = []
        self.pending: str | None = None
        """The waiting roll that the event leaves open."""
        self.may_pause = self.paused = False
        """A roll pauses so as to land straight afterwards, in an event of its own that can be taken back."""
        self.overtaken: list[str] = []
        """The rolls that the event settles on its way, without being part of them."""
        self.secrecy = Secrecy(caller)
        self.purpose = ""
        """What the action is for, in its author's words."""
        self.warnings: list[Line] = []
        self.occurrences: list[Occurrence] = []
        """What the table's triggers have yet to be told of."""
        self.effects_done = 0
        self.on_behalf_of: Person | None = None
        """While a trigger acts with the GM's rights: who set it off."""
        self.new_options: dict[str, Any] = {}
        """By system, those that the event sets."""

    @property
    def options(self) -> OptionsT:
        options: OptionsT = self.new_options.get(self.system) or self.store.options(self.system)
        return options

    def set_options(self, options: OptionsT) -> None:
        """They are saved, logged and undone with the event. Until then, a sheet's `house_rules` are the old ones."""
        self.new_options[self.system] = options

    @property
    def author(self) -> Person:
        """Whose request this is, and so whose typed dice."""
        return self.on_behalf_of or self.caller

    def roll(self, sides: int, *, by: Sheet | Person | None = None, label: Text = "") -> int:
        return self.roll_all([sides], by=by, labels=[label])[0]

    def roll_all(
        self,
        sides: Sequence[int],
        *,
        by: Sheet | Person | None = None,
        to: Audience = EVERYONE,
        called: Text = "",
        labels: Sequence[Text] = (),
    ) -> list[int]:
        """Throws several dice at once. `by` is whose they are, and so who may type them; with none, the GM's.

        For whoever types them, `called` says what they are for where their owner's name would not, and `labels` which
        each one is.
        """
        if self._dice is None:
            raise RuntimeError("only an action may roll dice")
        if isinstance(by, Sheet):
            callers, to = by.controlled_by(self.author), to & by.known_to()
        else:
            callers = self.author.is_gm or by == self.author
        roller, named = str(called) or (by.name if by else ""), [str(label) for label in labels]
        # To wait for dice that the caller is not to see would tell them that there are some.
        member = self.real_roller(by) if self.author in to else None
        piece = by.id if isinstance(by, Sheet) else None
        awaited = DiceAwaited(member.id, piece, sides, roller, named) if member else None
        dice = self._dice.throw(
            sides, callers=callers, roller=roller, labels=named, awaited=awaited, someone_elses=member != self.author
        )
        self.thrown += [(die, to) for die in dice]
        return [die.value for die in dice]

    def make_typing_optional(self) -> None:
        """From here on, the server throws the dice for which a script has given no face. The pages still ask."""
        if self._dice and not self.from_page:
            self._dice.optional = True

    def real_roller(self, by: Sheet | Person | None) -> Person | None:
        """Who is to be asked for these dice because they roll their own. An NPC's are a GM's, the caller first."""
        if not (self._dice and self._dice.own_dice):
            return None
        owner = by.owner if isinstance(by, Sheet) else by and by.id
        if not owner and (self.author.is_gm or (isinstance(by, Sheet) and by.controlled_by(self.author))):
            owner = self.author.id
        theirs = (person for person in self.people() if (person.id == owner if owner else person.is_gm))
        return next((person for person in theirs if person.id in self._dice.own_dice), None)

    def warn(self, line: Line) -> None:
        """Has the pages show this and ask before the action is done. Call it before any die that it could give away."""
        self.warnings.append(line)

    @property
    def die_has_fallen(self) -> bool:
        """In this request, whichever of its events threw it. To `warn` of what follows from it would allow a reroll."""
        return bool(self._dice and self._dice.thrown)

    def add(self, sheet: S, name: str = "", *, owner: str | None = None, hidden: bool = False) -> S:
        sheet._head = Head(self.store.new_id(), name, owner, hidden, options=options_of(self.store, sheet.kind))
        self.sheets[sheet.id] = sheet
        return sheet

    def remove(self, sheet: Sheet) -> None:
        sheet.head.deleted = True

    def require_control(self, sheet: Sheet, *, field: str | None = None) -> None:
        if not sheet.controlled_by(self.caller):
            raise Forbidden(_("That is for whoever plays {name} to decide.").format(name=sheet.name), field=field)

    def declines(self, decision: Decision) -> bool:
        """Whether this request passes up a decision instead of waiting for it."""
        if (self.keep and decision.open_to(self.caller)) or (self.from_page and decision.unlikely):
            return True
        return self.answers_itself(decision)

    def answers_itself(self, decision: Decision) -> bool:
        """Whether this is an NPC's decision, which nobody is asked about."""
        if decision is self.kept:
            return False
        return self.npcs_keep and not decision.essential and not (decision.by and decision.by.owner)

    def _past(self, seq: int) -> PastEvent | None:
        return self.store.event(seq, self.caller, whole=True)

    def _knows(self, sheet: Sheet) -> bool:
        return True

    def _reads(self, sheet: Sheet) -> bool:
        return True

    # Other names for parts of `secrecy`, which outside systems may use.

    def seal(self, to: Audience) -> None:
        self.secrecy.seal(to)

    audience = property(lambda self: self.secrecy.audience, lambda self, to: self.secrecy.show_to(to))
    insiders = property(lambda self: self.secrecy.result_audience, lambda self, to: self.secrecy.show_result_to(to))
    sealed = property(lambda self: self.secrecy.sealed_to, lambda self, to: self.secrecy.seal(to))

    @property
    def named(self) -> list[str]:
        return self.secrecy.named

    @named.setter
    def named(self, pieces: list[str]) -> None:
        self.secrecy.named[:] = pieces
