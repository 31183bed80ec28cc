"""A set of house rules as a file, to be loaded into another campaign."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from django.db import transaction
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from campaigns import paths
from campaigns.engine import access
from campaigns.engine.ledger import commit
from campaigns.engine.settings import follow_options, options_followed, patch_settings
from campaigns.engine.store import CampaignStore, locked
from campaigns.log.change_wording import of_settings
from campaigns.log.wording import as_text
from campaigns.models import Member
from campaigns.table.house_rules import RULES_LOADED, as_stored, upgraded
from campaigns.table.own_rules.kinds import OwnRule
from campaigns.transfer import rule_pieces
from campaigns.transfer.files import read_document
from campaigns.transfer.option_schemas import OptionSchemas, schema_in, schemas_entry
from campaigns.transfer.rule_pieces import FiledPiece
from systems.resolver import Invalid, Model, Sheet, Table, View, registry
from systems.resolver.pieces.store import Record
from systems.resolver.values.validation import validate

FORMAT, VERSION = "tablee.house_rules", 2
MAX_BYTES, MAX_PIECES = 4 * 1024 * 1024, 1000

MOST_CHANGES_TOLD = 12


class RuleFile(Model):
    format: Literal["tablee.house_rules"]
    version: Literal[1, 2]
    options: dict[str, dict[str, Any]]
    option_schemas: OptionSchemas = {}
    pieces: list[FiledPiece] = Field([], max_length=MAX_PIECES)


class RuleChange(BaseModel):
    what: Literal["setting", "added", "replaced", "left_out"]
    text: str
    before: str = ""
    after: str = ""
    faults: list[str] = []


class RuleLoading(BaseModel):
    systems: list[str] = Field(description="Those whose options the file replaces.")
    changes: list[RuleChange]
    seq: int | None = Field(description="Of its event. A preview has none, nor has a file that changes nothing.")


def write(member: Member) -> str:
    """It is of the first version if it can be, so that an older Tablée reads it."""
    store = CampaignStore(member.campaign)
    options = {system: as_stored(store.options(system)) for system in store.systems()[1:]}
    pieces = [each.model_dump() for each in rule_pieces.filed(View(store, member.person, registry.TABLE))]
    version = VERSION if pieces or any("book" in each for each in options.values()) else 1
    document = {"format": FORMAT, "version": version, **schemas_entry(options), "options": options}
    return json.dumps(document | ({"pieces": pieces} if pieces else {}), ensure_ascii=False, indent=2) + "\n"


def load(member: Member, content: bytes, *, preview: bool = False) -> RuleLoading:
    """As one event. An option that the file leaves out gets its default; a rule of the table's own is kept."""
    access.require_gm(member.person)
    file = validate(RuleFile, read_document(content, FORMAT, VERSION, MAX_BYTES))
    pieces = list(rule_pieces.checked(file.pieces))
    with transaction.atomic():
        store, member = locked(member)
        access.require_gm(member.person)
        loading = _load(store, Table(store, member.person, registry.TABLE), file, pieces)
        transaction.set_rollback(preview)
    return loading.model_copy(update={"seq": None}) if preview else loading


def _load(store: CampaignStore, table: Table[Any], file: RuleFile, filed: Sequence[FiledPiece]) -> RuleLoading:
    options = _options_in(file, store.systems()[1:])
    pieces = [piece for each in filed if (piece := rule_pieces.for_these_systems(each, store))]
    if not (options or pieces):
        raise Invalid(_("This file has no rules for this campaign's systems."))
    view: View[Any] = View(store, table.caller, registry.TABLE)
    places = rule_pieces.places_for(store, table, pieces)
    old = [each for each in places.values() if each.head.version and not each.head.deleted]
    before = {each.id: _sentence(view, each) for each in old}

    options_before = options_followed(store)
    settings = patch_settings(store, {"options": options})
    rule_pieces.put(table, pieces, places)
    changed = [each for each in table.sheets.values() if Record.of(each) != store.record(each.id)]
    follow_options(table, options_before)
    if len(settings) + sum(not each.head.hidden for each in changed) > MOST_CHANGES_TOLD:
        table.say(RULES_LOADED())
    seq = None
    if settings or changed:
        seq = commit(store, table, "table.configure", campaign_changes=settings, by_hand=True).seq

    changes = [
        *(RuleChange(what="setting", text=as_text(line)) for line in of_settings(settings)),
        *_of_pieces(View(store, table.caller, registry.TABLE), changed, before),
        *(
            RuleChange(what="left_out", text=each.name)
            for each in filed
            if each.id not in places and not each.model.single
        ),
    ]
    return RuleLoading(systems=list(options), changes=changes, seq=seq)


def _options_in(file: RuleFile, systems: Sequence[str]) -> dict[str, Any]:
    return {
        system: paths.merged(
            registry.games()[system].options().model_dump(mode="json"),
            upgraded(system, file.options[system], schema_in(file.option_schemas, system)),
        )
        for system in systems
        if system in file.options
    }


def _sentence(view: View[Any], sheet: Sheet) -> str:
    said = view.store.own_rules().describe(view, sheet).sentence if isinstance(sheet, OwnRule) else sheet.label
    states = [(_("hidden"), sheet.head.hidden), (_("switched off"), not getattr(sheet, "enabled", True))]
    return " · ".join([str(said), *(state for state, holds in states if holds)])


def _of_pieces(view: View[Any], changed: Sequence[Sheet], before: dict[str, str]) -> Iterator[RuleChange]:
    for sheet in changed:
        faults = view.store.own_rules().describe(view, sheet).faults if isinstance(sheet, OwnRule) else []
        what: Any = "replaced" if sheet.id in before else "added"
        yield RuleChange(
            what=what, text=sheet.name, before=before.get(sheet.id, ""), after=_sentence(view, sheet), faults=faults
        )
