"""The pieces of a house-rules file: a table's own rules, and the tables and counters that they use."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _
from pydantic import Field

from campaigns.engine.store import CampaignStore, schema_of
from campaigns.table.counters import Counter
from campaigns.table.editing import replace_data
from campaigns.table.own_rules import catalogue, editing, renaming
from campaigns.table.own_rules.gauges import PREFIX
from campaigns.table.own_rules.kinds import OwnRule, Trigger
from campaigns.table.random_tables.sheet import LINK, RandomTable
from campaigns.transfer.formats import Code, Key, StoredPiece
from campaigns.transfer.restore import checked_piece
from systems.resolver import Invalid, Model, Name, Sheet, Table, View, fold, registry
from systems.resolver.pieces.sheets import Head

_OUR_IDS = re.compile("[0-9a-f]{16}")


class FiledPiece(Model):
    id: Key
    kind: Code
    name: Name
    hidden: bool = False
    data_version: int = Field(1, ge=1)
    data: dict[str, Any]

    @property
    def model(self) -> type[Sheet]:
        return registry.kinds().get(self.kind, Sheet)


def filed(view: View[Any]) -> list[FiledPiece]:
    """Those that the viewer may read. A player's table, or a counter, goes only if something else needs it.

    Of a piece that every campaign has one of, such as Chill's tokens, only the id goes.
    """
    rules = view.all(OwnRule)
    effects = [effect for rule in rules if isinstance(rule, Trigger) for effect in rule.effects]
    used = {key for effect in effects for key in (effect.table, effect.piece, str(effect.params.get("table")))}
    tables = [each for each in view.all(RandomTable) if each.id in used or not each.owner]
    spare = {fold(each.name): each for each in view.all(RandomTable) if each.owner and each.id not in used}
    for chart in tables:  # which grows
        linked = (fold(name) for outcome in chart.outcomes for name in LINK.findall(outcome.text))
        tables += [spare.pop(name) for name in dict.fromkeys(linked) if name in spare]
    others = [each for key in sorted(filter(None, used)) if (each := view.find(key, Sheet))]
    counters = [each for each in others if isinstance(each, Counter) or each.single]
    return [
        FiledPiece(
            id=each.id,
            kind=each.kind,
            name=each.name,
            hidden=each.head.hidden,
            data_version=schema_of(type(each)),
            data={} if each.single else each.model_dump(mode="json"),
        )
        for each in (*rules, *tables, *counters)
        if view.caller in each.readers()
    ]


def checked(pieces: Sequence[FiledPiece]) -> Iterator[FiledPiece]:
    """With their data upgraded, and valid."""
    ids = set()
    for place, piece in enumerate(pieces):
        try:
            if not (piece.model.single or issubclass(piece.model, OwnRule | RandomTable | Counter)):
                raise Invalid(
                    _("{name} is not the right kind of piece for this.").format(name=piece.name), field="kind"
                )
            if piece.id in ids:
                raise Invalid(_("Two pieces have this id."), field="id")
            row = checked_piece(StoredPiece(deleted=False, version=1, **piece.model_dump()))
        except Invalid as problem:
            raise problem.under(f"pieces.{place}") from None
        ids.add(piece.id)
        yield piece.model_copy(update={"data": row.data})


def for_these_systems(piece: FiledPiece, store: CampaignStore) -> FiledPiece | None:
    """Less what it says of other games. None if it is about nothing else."""
    systems = store.systems()

    def is_ours(key: str) -> bool:
        return "." not in key or registry.system_of(key) in systems

    data = dict(piece.data)
    for name in data.keys() & {"actions", "kinds"}:
        data[name] = list(filter(is_ours, piece.data[name]))
        if piece.data[name] and not data[name]:
            return None
    if data.get("outcomes") and piece.kind == Trigger.kind and data["actions"] != piece.data["actions"]:
        rolls = (roll for key, roll in catalogue.rolls(store).items() if key in data["actions"])
        known = {str(outcome) for roll in rolls for outcome in roll.outcomes}
        data["outcomes"] = [each for each in data["outcomes"] if each in known] or data["outcomes"]
    return piece.model_copy(update={"data": data}) if is_ours(data.get("on", "")) and is_ours(piece.kind) else None


def places_for(store: CampaignStore, table: Table[Any], pieces: Sequence[FiledPiece]) -> dict[str, Sheet]:
    """By id in the file, the piece that each will be: the same one, else its namesake, else a new one.

    A new one keeps its id, so that a character's file brings their gauges along.
    """
    store.preload([piece.id for piece in pieces])
    taken = set(store.campaign.pieces.filter(key__in=[each.id for each in pieces]).values_list("key", flat=True))
    same = {each.id: old for each in pieces if (old := table.load(each.id)) and old.kind == each.kind}
    places = {key: old for key, old in same.items() if not old.head.deleted}
    places |= {each.id: own for each in pieces if each.model.single and (own := table.one(each.model))}
    kinds = (OwnRule, RandomTable, Counter)
    namesakes = {(old.kind, fold(old.name)): old for kind in kinds for old in table.all(kind) if old.id not in places}
    for piece in (each for each in pieces if each.id not in places and not each.model.single):
        if old := namesakes.pop((piece.kind, fold(piece.name)), None) or same.get(piece.id):
            places[piece.id] = old
        else:
            key = piece.id if piece.id not in taken and _OUR_IDS.fullmatch(piece.id) else store.new_id()
            places[piece.id] = table.sheets[key] = piece.model()
            places[piece.id]._head = Head(key, piece.name)
    return places


def put(table: Table[Any], pieces: Sequence[FiledPiece], places: Mapping[str, Sheet]) -> None:
    """Names come first, so that the rules that are not in the file follow a renaming."""
    pieces = [each for each in pieces if not each.model.single]
    for piece in pieces:
        sheet = places[piece.id]
        before = sheet.model_copy()
        before._head = replace(sheet.head)
        sheet.head.name, sheet.head.hidden, sheet.head.deleted = piece.name, piece.hidden, False
        if not before.head.deleted:
            sheet.spread_edit(table, before)
            renaming.follow_rename(table, before, sheet)
    ids = {key: sheet.id for key, sheet in places.items()}
    for piece in pieces:
        sheet = places[piece.id]
        if not (isinstance(sheet, Counter) and sheet.head.version):  # whose value is this table's own
            replace_data(table, sheet, _relinked(piece.data, ids) if isinstance(sheet, Trigger) else piece.data)
    editing.require_room(table)


def _relinked(trigger: dict[str, Any], ids: Mapping[str, str]) -> dict[str, Any]:
    links = {**ids, **{PREFIX + old: PREFIX + new for old, new in ids.items()}}

    def relink(values: dict[str, Any]) -> dict[str, Any]:
        linked = (name for name in ("gauge", "table", "piece", "field") if isinstance(values.get(name), str))
        inner = {"params": relink(values["params"])} if values.get("do") == "act" else {}
        return values | {name: links.get(values[name], values[name]) for name in linked} | inner

    return relink(trigger) | {"effects": list(map(relink, trigger["effects"]))}
