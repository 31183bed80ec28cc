"""Makes a new campaign from a file: all of it, or nothing."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO, Any

from django.db import transaction
from django.utils.translation import gettext as _
from pydantic import ValidationError

from campaigns.engine import offers
from campaigns.engine.ledger import MAX_PIECES, commit, reach_of
from campaigns.engine.store import CampaignStore, record_of, schema_of
from campaigns.log.change_wording import explanation
from campaigns.log.search.indexing import index_all
from campaigns.log.stars import put_stars
from campaigns.log.wording import as_text
from campaigns.models import Campaign, Event, Member, Piece, User
from campaigns.pictures import keeping
from campaigns.secrecy.events import see_event
from campaigns.secrecy.pieces import SeenPiece
from campaigns.setup import configuration
from campaigns.table.house_rules import RULES_LOST, read_options, reads_whole
from campaigns.transfer import pictures
from campaigns.transfer.copying import copy_in
from campaigns.transfer.files import LongDocument
from campaigns.transfer.formats import FORMAT, MAX_BYTES, VERSION, CampaignFile, StoredEvent, StoredPicture, StoredPiece
from campaigns.transfer.option_schemas import schema_in
from systems.resolver import Invalid, Person, Sheet, Table, registry
from systems.resolver.values.refusals import Problem, TooLarge
from systems.resolver.values.validation import validate

BATCH = 500
MAX_STORED = 500_000
"""Pieces in a file, deleted ones included."""
MAX_IN_PLAY, MAX_IN_PLAY_MIB = 2 * MAX_PIECES, 32
"""Pages read all that is in play. Rolls that wait, and undoing, can take a campaign somewhat past its own limit."""


@transaction.atomic
def import_campaign(user: User, content: IO[bytes]) -> Member:
    """Ids and `seq`s are kept. Members are not, so every character is the GM's, to be handed out."""
    configuration.require_runs_games(user)
    document = LongDocument(content, MAX_BYTES, CampaignFile.model_fields, lists=("pieces", "events", "pictures"))
    file = validate(CampaignFile, document.head(FORMAT, VERSION))
    settings = _settings(file)
    with _at("settings"):
        store, gm = configuration.create_empty(user, settings)
    copy_in(Piece, _within_limits(_pieces(store.campaign, document.items("pieces"))))
    copy_in(Event, _events(store.campaign, gm.person, document.items("events")))
    store.campaign.save(update_fields=["seq"])
    with _at("pieces"), _readable():
        _read_the_table(store.campaign, gm.person)
    if "pictures" in file.model_fields_set:
        _store_pictures(store.campaign, document.items("pictures"))
    if file.stars:
        _store_stars(store.campaign, file.stars)
    _log_lost_rules(store, gm.person, file)
    index_all(store.campaign.id)
    return gm


def _house_rules(file: CampaignFile) -> Iterator[tuple[str, dict[str, Any], int]]:
    """Each system with its rules and their schema. What has another form is left for the settings to refuse."""
    options = file.settings.get("options")
    for system, given in options.items() if isinstance(options, dict) else ():
        if system in registry.games() and isinstance(given, dict):
            yield system, given, schema_in(file.option_schemas, system)


def _settings(file: CampaignFile) -> Any:
    """With the house rules read as those of the database are, so that one that is gone does not cost a campaign."""
    read = {
        system: read_options(system, given, schema).model_dump(mode="json")
        for system, given, schema in _house_rules(file)
    }
    return file.settings | {"options": file.settings["options"] | read} if read else file.settings


def _log_lost_rules(store: CampaignStore, gm: Person, file: CampaignFile) -> None:
    lost = [system for system, given, schema in _house_rules(file) if not reads_whole(system, given, schema)]
    if lost:
        table: Table[Any] = Table(store, gm, registry.TABLE)
        table.say(RULES_LOST(systems=[str(registry.games()[system].name) for system in lost]))
        commit(store, table, "table.configure", undoable=False)


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except Invalid as problem:
        raise problem.under(place) from None


@contextmanager
def _readable() -> Iterator[None]:
    """What has the right shape can still make no sense, and would break the table's pages for good."""
    try:
        yield
    except (Problem, LookupError, TypeError, ValueError, AttributeError, RecursionError):
        raise Invalid(_("This does not fit with the rest of the file.")) from None


def _pieces(campaign: Campaign, given: Iterable[Any]) -> Iterator[Piece]:
    keys: set[str] = set()
    singles: set[str] = set()
    for number, item in enumerate(given):
        with _at(f"pieces.{number}"):
            piece = validate(StoredPiece, item)
            row = checked_piece(piece)
            lone = registry.kinds()[piece.kind].single and not piece.deleted
            if piece.id in keys or (lone and piece.kind in singles):
                raise Invalid(_("This comes twice."))
        keys.add(piece.id)
        singles.update([piece.kind] if lone else [])
        row.campaign = campaign
        yield row


def _store_pictures(campaign: Campaign, given: Iterable[Any]) -> None:
    users, keys, room = pictures.users_in(campaign), set[str](), keeping.quota()
    for number, item in enumerate(given):
        with _at(f"pictures.{number}"):
            picture = validate(StoredPicture, item)
            if picture.id in keys:
                raise Invalid(_("This comes twice."))
            row = keeping.row_of(campaign.id, picture.id, pictures.read(picture))
        keys.add(picture.id)
        # A small size is made anew, and may come out a little larger: a full campaign must still come back.
        if (room := room - max(keeping.LEAST_COUNTED, len(row.large))) < 0:
            message = _("This file has more than the {limit} MB of pictures that a campaign may hold here.")
            raise TooLarge(message.format(limit=keeping.quota() // 2**20))
        row.pieces, row.was_used = users.get(picture.id, []), True
        row.save()


def _store_stars(campaign: Campaign, seqs: list[int]) -> None:
    put_stars(campaign, seqs)
    if campaign.stars.count() < len(set(seqs)):
        raise Invalid(_("This does not fit with the rest of the file."), field="stars")


def _within_limits(rows: Iterable[Piece]) -> Iterator[Piece]:
    in_play = size = 0
    for stored, row in enumerate(rows, 1):
        if not row.deleted:
            in_play, size = in_play + 1, size + len(json.dumps(row.data, ensure_ascii=False).encode())
        if stored > MAX_STORED or in_play > MAX_IN_PLAY or size > MAX_IN_PLAY_MIB * 2**20:
            message = _("A file holds at most {stored} pieces, of which {in_play} in play, which may take {size} MiB.")
            raise TooLarge(message.format(stored=MAX_STORED, in_play=MAX_IN_PLAY, size=MAX_IN_PLAY_MIB))
        yield row


def _read_the_table(campaign: Campaign, gm: Person) -> None:
    """As its pages will. A store keeps all that it has read, so each batch has its own."""
    offers.waits(CampaignStore(campaign), gm)
    keys = list(campaign.pieces.filter(deleted=False).values_list("key", flat=True))
    for start in range(0, len(keys), BATCH):
        store, batch = CampaignStore(campaign), keys[start : start + BATCH]
        store.preload(batch)
        table: Table[Any] = Table(store, gm, registry.TABLE)
        sheets = filter(None, (table.find(key, Sheet) for key in batch))
        [SeenPiece(sheet, table).derived for sheet in sheets if gm in sheet.known_to()]


def checked_piece(piece: StoredPiece) -> Piece:
    """With its data upgraded to the present schema, and valid."""
    kind = registry.kinds().get(piece.kind)
    if kind is None:
        raise Invalid(_("This Tablée does not know this kind of piece."), field="kind")
    if piece.data_version > schema_of(kind):
        raise Invalid(_("This file comes from a newer Tablée."), field="data_version")
    row = Piece(key=piece.id, schema=piece.data_version, **piece.model_dump(exclude={"id", "data_version"}))
    with _at("data"):
        with _readable():
            upgraded = record_of(row).data
        row.data, row.schema = validate(kind, upgraded).model_dump(mode="json"), schema_of(kind)
    return row


def _events(campaign: Campaign, gm: Person, given: Iterable[Any]) -> Iterator[Event]:
    undone: set[int] = set()
    for number, item in enumerate(given):
        with _at(f"events.{number}"):
            stored = _checked_event(item)
            if stored.seq <= campaign.seq:
                raise Invalid(_("Events must be in order, each with its own seq."), field="seq")
            if stored.undoes in undone:
                raise Invalid(_("This comes twice."), field="undoes")
            event = Event(campaign=campaign, **item | {"at": stored.at})
            event.reach = reach_of(stored.audience, event.changes)
            event.pieces = sorted({*stored.params.pieces, *(change.piece for change in stored.changes if change.piece)})
            with _readable():
                if seen := see_event(event, gm):
                    list(map(as_text, [*event.lines, *explanation(seen)]))
        campaign.seq = stored.seq
        undone.update([stored.undoes] if stored.undoes else [])
        yield event


def _checked_event(item: Any) -> StoredEvent:
    """`validate` walks every string in Python, which is too slow for a long log. Here it only words a fault."""
    text = json.dumps(item)
    try:
        if "\\u0000" not in text and "Infinity" not in text:
            return StoredEvent.model_validate_json(text, strict=True)
    except ValidationError:
        pass
    return validate(StoredEvent, item)
