"""The resolver's `Store`, on PostgreSQL. One lives for one request, and reads each piece at most once."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext

from campaigns.engine import simulation
from campaigns.keys import new_id
from campaigns.log import reading
from campaigns.models import Campaign, Event, Member, Piece, frequent
from campaigns.secrecy.events import SeenEvent, see_event
from campaigns.table.house_rules import read_options
from campaigns.table.own_rules.in_force import IN_PLAY, OwnRules
from campaigns.table.own_rules.kinds import OwnRule
from systems.resolver import Audience, Forbidden, Missing, Person, Sheet, Tracker, Waiting, registry
from systems.resolver.pieces.sheets import Head
from systems.resolver.pieces.store import PastEvent, Record, Store, options_of

SAVED = ("name", "owner", "hidden", "deleted", "data", "schema", "version")


def schema_of(kind: type[Sheet]) -> int:
    return len(kind.upgrades) + 1


def record_of(row: Piece, store: Store | None = None) -> Record:
    """With no store, its sheet has the usual house rules."""
    kind, data = registry.kinds()[row.kind], row.data
    for upgrade in kind.upgrades[row.schema - 1 :]:
        data = upgrade(data)
    options = options_of(store, row.kind) if store else None
    return Record(Head(row.key, row.name, row.owner or None, row.hidden, row.deleted, row.version, options), kind, data)


class CampaignStore:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._rows: dict[str, Piece | None] = {}
        self._records: dict[str, Record] = {}
        self._complete: set[tuple[str, bool]] = set()
        self._options: dict[str, Any] = {}
        self._own_rules: OwnRules | None = None

    def preload(self, ids: Iterable[str], kinds: Collection[str] = ()) -> None:
        """Fetches, in one query, these pieces and every piece in play of these kinds."""
        ids = [each for each in ids if each not in self._rows]
        kinds = [kind for kind in kinds if (kind, False) not in self._complete]
        if ids or kinds:
            self._keep(frequent.pieces(self.campaign.id, ids=ids, kinds_in_play=kinds))
            self._complete.update((kind, False) for kind in kinds)
            self._rows = dict.fromkeys(ids) | self._rows

    def preload_for_action(self, ids: Iterable[str]) -> None:
        """What nearly every action reads: the pieces it names, the single ones, whatever waits, the table's rules."""
        kinds = registry.kinds_like(Sheet, self.systems())
        usual = [key for key in kinds if (kind := registry.kinds()[key]).single or issubclass(kind, Waiting)]
        self.preload(ids, [*usual, *IN_PLAY])

    def record(self, piece: str) -> Record | None:
        if piece not in self._rows:
            self.preload([piece, *self._fighting_with(piece)])
        row = self._rows[piece]
        return self._record(row) if row and self._in_use(row) else None

    def records(self, kinds: Collection[str], *, owned: bool = False) -> Sequence[Record]:
        if not owned:
            self.preload([], kinds)
        elif wanted := [kind for kind in kinds if not {(kind, False), (kind, True)} & self._complete]:
            self._keep(self.campaign.pieces.filter(kind__in=wanted, deleted=False).exclude(owner=""))
            self._complete.update((kind, True) for kind in wanted)
        rows = [row for row in self._rows.values() if row and row.kind in kinds and not row.deleted]
        return [self._record(row) for row in sorted(rows, key=lambda row: row.pk) if row.owner or not owned]

    def sheet_of(self, record: Record) -> Sheet:
        return record.sheet()

    def kinds(self, base: type[Sheet]) -> Sequence[str]:
        return registry.kinds_like(base, self.systems())

    def save(self, records: Sequence[Record]) -> None:
        """In one statement for the new, and one for the rest."""
        rows = [self._row_of(record) for record in records]
        changed, new = [row for row in rows if row.pk], [row for row in rows if not row.pk]
        if len(changed) == 1:
            changed[0].save(update_fields=SAVED)
        else:
            Piece.objects.bulk_create(changed, update_conflicts=True, update_fields=SAVED, unique_fields=["id"])
        Piece.objects.bulk_create(new)
        for row in rows:
            self._rows[row.key] = row
            self._records.pop(row.key, None)
        if any(row.kind in IN_PLAY for row in rows):
            self._own_rules = None

    def _row_of(self, record: Record) -> Piece:
        head, before = record.head, self._rows.get(record.head.id)
        values = {"name": head.name, "owner": head.owner or "", "hidden": head.hidden, "deleted": head.deleted}
        values |= {
            "data": record.data,
            "schema": schema_of(record.kind),
            "version": before.version + 1 if before else 1,
        }
        return Piece(
            pk=before.pk if before else None, campaign=self.campaign, key=head.id, kind=record.kind.kind, **values
        )

    def log(self) -> QuerySet[Event]:
        return self.campaign.events.all()

    def event(self, seq: int, reader: Person, *, whole: bool = False) -> PastEvent | None:
        events = {event.seq: event for event in self.log().filter(Q(seq=seq) | Event.undoing(seq))}
        seen = see_event(events[seq], reader) if seq in events else None
        if seen is None or seen.withheld:
            return None
        event = events[seq]
        params, result = (event.params["all"], event.result["all"]) if whole else (seen.params, seen.result)
        return PastEvent(seq, event.action, params, result, len(events) > 1, seen.pending, Audience.of(*event.audience))

    def moved_on(self, seq: int, piece: str, reader: Person) -> bool:
        def wanted(event: SeenEvent) -> bool:
            return moves_on(event, piece)

        later = reading.read(self.campaign.id, reader, after=seq, wanted=wanted).events
        return len(later) > len(reading.undone_among(self.campaign.id, later))

    def was_reopened(self, roll: str) -> bool:
        record = self.record(roll)
        if record is None or record.head.version == 1:
            return False
        last = self.log().filter(pieces__contains=[roll]).order_by("-seq").first()
        if last is None or not last.undoes or last.params["all"].get("whole"):
            return False
        return any(change["piece"] == roll and change["field"] == "deleted" for change in last.changes)

    def people(self) -> Sequence[Person]:
        return [member.person for member in self.members]

    @cached_property
    def members(self) -> list[Member]:
        return list(self.campaign.members.seated().order_by("pk"))

    def real_rollers(self) -> set[str]:
        """The members who roll real dice, and may."""
        return {each.key for each in self.members if each.real_dice and (each.is_gm or self.campaign.typed_dice)}

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """If what is inside raises, what it wrote is forgotten, here as in the database."""
        seq, rows, complete = self.campaign.seq, dict(self._rows), set(self._complete)
        try:
            with transaction.atomic():
                yield
        except Exception:
            self.campaign.seq, self._rows, self._complete, self._records = seq, rows, complete, {}
            self._own_rules = None
            raise

    def systems(self) -> Sequence[str]:
        return [registry.TABLE, *(system for system in self.campaign.systems if system in registry.games())]

    def options(self, system: str) -> Any:
        if system not in self._options:
            stored, schema = self.campaign.options.get(system), self.campaign.option_schemas.get(system, 1)
            self._options[system] = read_options(system, stored, schema)
        return self._options[system]

    def own_rules(self) -> OwnRules:
        self._own_rules = self._own_rules or OwnRules(self)
        return self._own_rules

    def try_rule(self, draft: OwnRule) -> None:
        """From here on, the table's own rules are as if this one were saved."""
        self._own_rules = OwnRules(self, draft)

    def forget_options(self) -> None:
        self._options.clear()

    def new_id(self) -> str:
        key = new_id()
        self._rows[key] = None
        return key

    def simulate(self, function: Callable[..., Any], *arguments: Any) -> Any:
        return simulation.simulate(function, *arguments)

    def _fighting_with(self, piece: str) -> Collection[str]:
        """A rule that reads one fighter usually goes on to read them all."""
        trackers = self.kinds(Tracker)
        fights = (self._record(row).sheet() for row in self._rows.values() if row and row.kind in trackers)
        fighters = (fight.fighter_ids() for fight in fights if isinstance(fight, Tracker))
        return next((ids for ids in fighters if piece in ids), ())

    def _keep(self, rows: Iterable[Piece]) -> None:
        for row in rows:
            self._rows.setdefault(row.key, row)

    def _in_use(self, row: Piece) -> bool:
        """The pieces of a system that is switched off are kept, out of sight."""
        return row.kind in registry.kinds() and registry.system_of(row.kind) in self.systems()

    def _record(self, row: Piece) -> Record:
        if row.key not in self._records:
            self._records[row.key] = record_of(row, self)
        return self._records[row.key]


def moves_on(event: SeenEvent, piece: str) -> bool:
    """Whether it passes the turn or time, or is a roll that this piece is in."""
    action = registry.actions().get(event.action)
    return action is not None and (action.passes_turn or (action.rolls and event.concerns(piece)))


def locked(member: Member) -> tuple[CampaignStore, Member]:
    """Takes the campaign's lock until the transaction ends, and reads the campaign and the member afresh.

    Refuses a member who has been removed or demoted since their request came in.
    """
    members = frequent.seats_under_lock(member.campaign_id)
    fresh = next((each for each in members if (each.pk, each.user_id) == (member.pk, member.user_id)), None)
    if fresh is None:
        raise Missing
    if fresh.person.role.rank > member.person.role.rank:
        raise Forbidden(gettext("Your role at this table has just changed, so nothing was done."))
    store = CampaignStore(fresh.campaign)
    store.members = members
    return store, fresh
