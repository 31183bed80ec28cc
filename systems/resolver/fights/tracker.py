"""What every game's fight has: who is in it, and the round. How turns go by is each game's own."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Any, ClassVar, Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver.forms.choices import by_name
from systems.resolver.pieces.references import piece
from systems.resolver.pieces.sheets import CharacterSheet, Sheet
from systems.resolver.play.lines import Message
from systems.resolver.play.occurrences import ROUND_STARTS, Fact, Occurrence
from systems.resolver.play.scene import in_play, in_sight
from systems.resolver.play.table import Table
from systems.resolver.play.view import View
from systems.resolver.values.audience import EVERYONE, GM, Audience
from systems.resolver.values.fields import Draft, Option, field
from systems.resolver.values.refusals import Refused

BEGINS = Message("table.fight_begins", _("A fight breaks out."))
ROUND = Message("table.round", _("Round {round}."))
JOINS = Message("table.joins_fight", _("{name} joins the fight."))
LEAVES = Message("table.leaves_fight", _("{name} leaves the fight."))
ENDS = Message("table.fight_ends", _("The fight is over."))


def fighters_field(kind: type[CharacterSheet]) -> Any:
    """The param that says who starts a fight."""
    return piece(
        kind,
        _("Fighters"),
        list,
        by_side=True,
        help=_("Tick nobody to include everyone in sight."),
        choices=lambda view, draft: by_name(in_play(view, kind)),
        suggest=lambda view, draft: in_sight(view, kind),
    )


def newcomer_field(kind: type[CharacterSheet], tracker: type[Tracker]) -> Any:
    """The param that says who joins one."""

    def bystanders(view: View[Any], draft: Draft) -> list[Option]:
        return by_name(each for each in in_play(view, kind) if not tracker.of(view, each))

    return piece(kind, _("Character"), acts=True, choices=bystanders)


class Tracker(Sheet):
    """The piece that lasts as long as a fight. What it stores names hidden fighters too, so it is the GM's to read."""

    single = True
    rules_only = True
    most_fighters: ClassVar[int] = 100
    public: ClassVar[Collection[str]] = ()
    """The stored and derived fields that everyone sees, besides the round."""
    round_message: ClassVar[Message] = ROUND

    round: int = field(0, _("Round"))

    def fighter_ids(self) -> Collection[str]:
        raise NotImplementedError

    @classmethod
    def under_way(cls, view: View[Any]) -> Self:
        if fight := view.one(cls):
            return fight
        raise Refused(gettext("There is no fight going on."))

    @classmethod
    def current_fighters(cls, view: View[Any]) -> Collection[str]:
        """The ids of those in the fight, if there is one that the viewer can read."""
        fight = view.one(cls)
        return fight.fighter_ids() if fight else ()

    @classmethod
    def of(cls, view: View[Any], character: Sheet | None) -> Self | None:
        """The fight that this character is in, if any."""
        fight = view.one(cls)
        return fight if fight and character and character.id in fight.fighter_ids() else None

    @classmethod
    def holding(cls, view: View[Any], character: Sheet) -> Self:
        fight = cls.under_way(view)
        fight.require_fighter(character)
        return fight

    @classmethod
    def require_peace(cls, view: View[Any]) -> None:
        if view.one(cls):
            raise Refused(gettext("A fight is already going on."))

    @classmethod
    def muster(cls, table: Table[Any], fighters: Iterable[str]) -> list[str]:
        """Announces a fight, and returns its fighters, each once."""
        cls.require_peace(table)
        mustered = list(dict.fromkeys(fighters))
        cls.require_size(len(mustered))
        table.say(BEGINS())
        return mustered

    @classmethod
    def require_size(cls, count: int) -> None:
        if not 1 <= count <= cls.most_fighters:
            raise Refused(gettext("A fight takes 1 to {limit} fighters.").format(limit=cls.most_fighters))

    def require_fighter(self, character: Sheet) -> None:
        if character.id not in self.fighter_ids():
            raise Refused(gettext("{name} is not in the fight.").format(name=character.name))

    def admit(self, table: Table[Any], character: Sheet) -> None:
        """Announces a newcomer, whom the caller then gives a place."""
        if character.id in self.fighter_ids():
            raise Refused(gettext("{name} is already in the fight.").format(name=character.name))
        self.require_size(1 + sum(table.find(each, Sheet) is not None for each in self.fighter_ids()))
        table.say(JOINS(name=character))

    def dismiss(self, table: Table[Any], character: Sheet) -> None:
        """Announces a departure. Extend it to take the fighter out."""
        self.require_fighter(character)
        table.say(LEAVES(name=character))

    def next_round(self, table: Table[Any]) -> None:
        self.round += 1
        table.say(self.round_message(round=self.round))
        self.tell_triggers(table)

    def tell_triggers(self, table: Table[Any]) -> None:
        """Lets the table's own rules know that a round starts."""
        facts: dict[str, int] = {Fact.ROUND: self.round}
        table.occurrences.append(Occurrence(ROUND_STARTS, facts=facts, among=list(self.fighter_ids())))

    def close(self, table: Table[Any]) -> None:
        table.remove(self)
        table.say(ENDS())

    def readers(self) -> Audience:
        return EVERYONE

    def shown_to(self, path: str) -> Audience:
        return EVERYONE if path == "round" or path in self.public else GM
