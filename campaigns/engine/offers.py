"""The decisions that are waiting, as one person may know of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from campaigns.engine.store import CampaignStore
from campaigns.table.real_dice import HeldAction
from systems.resolver import Decision, Line, Person, Table, Text, Waiting, registry
from systems.resolver.rolls.forecasts import what_lands

MOST_IN_SIGHT = 1
"""More offers than this that are other people's are folded away, or they would bury the log."""


@dataclass(frozen=True)
class Offer:
    """A decision that the reader may make."""

    roll: str
    system: str
    decision: Decision
    waits_for: Person | None
    """None for the GM."""
    theirs: bool
    """It is a player's, in whose place the reader may answer."""
    first: bool
    """Of its roll's offers."""
    cancel_label: Text
    lands: Sequence[Line] = ()
    """What befalls the one who decides, if the roll stands."""

    @property
    def has_one_way(self) -> bool:
        """The reader is expected to take its only choice, such as a roll that was asked for."""
        expected = self.decision.essential or not self.decision.decline
        return len(self.decision.choices) == 1 and expected and not self.theirs

    @property
    def keep_action(self) -> str:
        return f"{self.system}.keep"

    @property
    def keep_params(self) -> dict[str, str]:
        return {"roll": self.roll} | ({"decision": self.decision.key} if self.decision.key else {})


@dataclass(frozen=True)
class Waits:
    offers: list[Offer]
    others: list[Person | None]
    """Who else the table is waiting for. What they are deciding is theirs to know."""

    @property
    def names(self) -> str:
        return _names(self.others)

    @property
    def folded(self) -> list[Offer]:
        theirs = [offer for offer in self.offers if offer.theirs]
        return theirs if len(theirs) > MOST_IN_SIGHT else []

    @property
    def folded_names(self) -> str:
        return _names(offer.waits_for for offer in self.folded)

    @property
    def in_sight(self) -> list[Offer]:
        """The reader's own come first."""
        shown = [offer for offer in self.offers if not offer.theirs] if self.folded else self.offers
        return sorted(shown, key=lambda offer: offer.theirs)


def _names(people: Iterable[Person | None]) -> str:
    return get_text_list([person.name if person else _("the GM") for person in dict.fromkeys(people)], _("and"))


def open_decisions(store: CampaignStore, table: Table[Any]) -> Iterator[tuple[Waiting, Decision, Person | None]]:
    """Those of the rolls that the table's caller knows of, each with the member whose it is, or None for the GM."""
    store.preload_for_action([])
    rolls = [roll for roll in table.all(Waiting) if table.caller in roll.known_to()]
    store.preload(piece for roll in rolls for piece in roll.about)
    answered = {piece for roll in rolls if isinstance(roll, HeldAction) for piece in roll.about}
    for roll in (each for each in rolls if each.id not in answered):
        with table.playing(registry.system_of(roll.kind)):
            for decision in roll.offers(table):
                owner = decision.by.owner if decision.by else None
                person = next((each for each in store.people() if each.id == owner and each in roll.known_to()), None)
                yield roll, decision, person


def is_anothers(owner: Person | None, reader: Person) -> bool:
    return owner is not None and owner.id != reader.id


def waits(store: CampaignStore, reader: Person) -> Waits:
    table: Table[Any] = Table(store, reader, registry.TABLE)
    found = Waits([], [])
    for roll, decision, person in list(open_decisions(store, table)):
        if decision.open_to(reader):
            with table.playing(system := registry.system_of(roll.kind)):
                befalls = decision.by is not None and decision.by.id in roll.waits_on(table)
                lands = what_lands(table, roll) if befalls else ()
            first = all(offer.roll != roll.id for offer in found.offers)
            theirs = is_anothers(person, reader)
            found.offers.append(Offer(roll.id, system, decision, person, theirs, first, roll.cancel_label, lands))
        elif person not in found.others and (decision.by is None or reader in decision.by.known_to()):
            found.others.append(person)
    return found
