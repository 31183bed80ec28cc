"""The decisions that are waiting, as one person may know of them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from campaigns.store import CampaignStore
from systems.resolver import Decision, Person, Table, Waiting, registry


@dataclass(frozen=True)
class Offer:
    """A decision that the reader may make."""

    roll: str
    system: str
    decision: Decision
    waits_for: Person | None
    """None for the GM."""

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


def waits(store: CampaignStore, reader: Person) -> Waits:
    table: Table[Any] = Table(store, reader, registry.TABLE)
    store.preload_for_action([])
    rolls = [roll for roll in table.all(Waiting) if reader in roll.known_to()]
    store.preload(piece for roll in rolls for piece in roll.about)
    found = Waits([], [])
    for roll in rolls:
        with table.playing(registry.system_of(roll.kind)):
            for decision in roll.offers(table):
                owner = decision.by.owner if decision.by else None
                person = next((each for each in store.people() if each.id == owner and each in roll.known_to()), None)
                if decision.open_to(reader):
                    found.offers.append(Offer(roll.id, table.system, decision, person))
                elif person not in found.others and (decision.by is None or reader in decision.by.known_to()):
                    found.others.append(person)
    return found
