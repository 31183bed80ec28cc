"""Sheets for paper, filled or blank, laid out from their kind's declared fields; and a summary of the party."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, get_origin

from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from pydantic import BaseModel

from campaigns.engine.store import CampaignStore
from campaigns.log.change_wording import shown_value
from campaigns.models import Member
from campaigns.pages.base import Request, Response, at_table
from campaigns.secrecy.pieces import SeenPiece, see_piece, see_pieces
from campaigns.table.characters.holders import CommonStock
from campaigns.table.own_rules.kinds import Gauge
from campaigns.web.slow_work import MANY_PIECES, leave_to_child
from systems.resolver import CharacterSheet, Missing, registry
from systems.resolver.values.fields import Shape, shapes

BLANK_ROWS = 3
LARGE_PARTY = 30
LONGEST_FIGURE = 20  # in characters: more gets a line in place of a box


@dataclass
class Block:
    """One framed part of a printed sheet."""

    title: str = ""
    figures: list[tuple[str, str]] = field(default_factory=list)
    lines: list[tuple[str, str]] = field(default_factory=list)
    boxes: list[tuple[str, bool]] = field(default_factory=list)
    head: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    prose: str | None = None

    @property
    def gist(self) -> list[str]:
        """Only what is filled in, for the party's summary."""
        return [
            *(f"{label} {text}" for label, text in self.figures if text not in ("", "0")),
            *(text for _label, text in self.lines if text),
            *(label for label, ticked in self.boxes if ticked),
            *(
                " ".join(cell for cell in row[:3] if 0 < len(cell) < 30 and cell not in "☐☒") or row[0]
                for row in self.rows
                if row[0]
            ),
        ]


def _printed(model: type[BaseModel], options: Any) -> dict[str, Shape]:
    """What belongs to the app's own bookkeeping, the GM's switches and private notes stay off the paper."""
    return {
        name: shape.under(lambda: options)
        for name, shape in shapes(model).items()
        if (shape.about.label or shape.model)
        and not (shape.about.gm_only or shape.about.refers_to or shape.about.picture or name == "private_notes")
    }


def _text(shape: Shape, value: Any) -> str:
    if shape.type is bool:
        return "☒" if value else "☐"
    return "" if value in (None, "", [], {}) else shown_value(shape, value)


def blocks(model: type[BaseModel], data: Mapping[str, Any], options: Any, title: str = "") -> Iterator[Block]:
    own, inner = Block(title), list[Block]()
    printed = _printed(model, options)
    scores = len(printed) > 2 and all(shape.about.choices for shape in printed.values())  # such as a die each
    for name, shape in printed.items():
        label, value = str(shape.about.label), data.get(name)
        if shape.model and shape.many:
            inner += [_rows(shape, value or [], options)] if label and (value or name != "saved_rolls") else []
        elif shape.model and "name" in shapes(shape.model).keys() - _printed(shape.model, options):  # a rated word
            parts = (_text(each, (value or {}).get(key)) for key, each in shapes(shape.model).items())
            own.lines.append((label, " ".join(parts).strip()))
        elif shape.model:
            inner += blocks(shape.model, value or {}, options, " · ".join(filter(None, [title, label])))
        elif shape.many and (shape.is_word or shape.about.labels):
            inner.append(Block(label, boxes=_boxes(shape, value or [])))
        elif shape.about.lines > 1:
            inner.append(Block(label, prose=value or ""))
        elif shape.type is bool:
            own.boxes.append((label, bool(value)))
        elif get_origin(shape.type) is not dict:
            figure = scores or shape.type in (int, float) or shape.about.chips
            (own.figures if figure else own.lines).append((label, _text(shape, value)))
    yield from [own] if own.figures or own.lines or own.boxes else []
    yield from inner


def _boxes(shape: Shape, ticked: list[str]) -> list[tuple[str, bool]]:
    worded = shape.about.on_paper or shape.label_of
    return [(str(worded(word)), word in ticked) for word in shape.about.labels or shape.about.words or shape.type]


def _rows(shape: Shape, rows: list[dict[str, Any]], options: Any) -> Block:
    columns = {name: each for name, each in _printed(shape.model, options).items() if each.about.label}
    padded = [*rows, *[{}] * max(1, max(BLANK_ROWS, shape.about.lines) - len(rows))]
    cells = [[_text(each, row.get(name)) for name, each in columns.items()] for row in padded]
    return Block(str(shape.about.label), head=[str(each.about.label) for each in columns.values()], rows=cells)


def _worked_out(sheet: CharacterSheet, *, filled: bool = True) -> list[Block]:
    block = Block(_("Worked out"))
    for label, value in sheet.worked_out():
        place = block.figures if len(str(value)) <= LONGEST_FIGURE else block.lines
        place.append((str(label), str(value) if filled else ""))
    return [block] if block.figures or block.lines else []


def _groups(sheet: CharacterSheet, *, filled: bool = True) -> Iterator[Block]:
    for title, figures in sheet.on_paper():
        yield Block(str(title), [(str(label), str(value) if filled else "") for label, value in figures])


def _blocks_of(piece: SeenPiece) -> list[Block]:
    assert isinstance(piece.sheet, CharacterSheet)
    gauges = [
        (each.name, str(each.value) if each.most is None else f"{each.value} / {each.most}")
        for each in piece.gauges
        if not each.hidden
    ]
    declared = blocks(piece.model, piece.data, piece.sheet.house_rules)
    return [*_groups(piece.sheet), *declared, *_gauges(gauges), *_worked_out(piece.sheet)]


def _gauges(figures: list[tuple[str, str]]) -> list[Block]:
    return [Block(_("Gauges"), figures)] if figures else []


def _paper(
    request: Request, member: Member, kind: str, name: str, parts: list[Block], picture: str | None = None
) -> Response:
    context = {
        "campaign": member.campaign,
        "game": registry.games()[registry.system_of(kind)],
        "name": name,
        "picture": picture,
        "blocks": sorted(parts, key=lambda block: block.prose is not None),
    }
    return render(request, "table/print_sheet.html", context)


@require_safe
@at_table
def sheet(request: Request, member: Member, piece: str) -> Response:
    seen = see_piece(CampaignStore(member.campaign), piece, member.person)
    if not (seen.is_character and seen.readable):
        raise Missing
    return _paper(request, member, seen.kind, seen.name, _blocks_of(seen), seen.data.get("picture"))


@require_safe
@at_table
def blank(request: Request, member: Member, kind: str) -> Response:
    if kind not in registry.kinds_like(CharacterSheet, member.campaign.systems):
        raise Missing
    rules = CampaignStore(member.campaign).own_rules()
    empty = rules.blank(registry.kinds()[kind])
    assert isinstance(empty, CharacterSheet)
    empty.offered = True
    gauges = _gauges([(each.name, "") for each in rules.in_force(Gauge) if each.is_on(empty) and not each.head.hidden])
    declared = blocks(type(empty), {}, empty.house_rules)
    parts = [*_groups(empty, filled=False), *declared, *gauges, *_worked_out(empty, filled=False)]
    return _paper(request, member, kind, "", parts)


@require_safe
@at_table
def party(request: Request, member: Member) -> Response:
    pieces = member.campaign.pieces.filter(deleted=False)
    if pieces.exclude(owner="").count() > LARGE_PARTY or pieces.count() > MANY_PIECES:
        leave_to_child(request)
    store = CampaignStore(member.campaign)
    players = {person.id: person.name for person in store.people()}
    summaries = [
        (piece, players.get(piece.owner), [block for block in _blocks_of(piece) if block.prose is None])
        for piece in see_pieces(store, member.person, CharacterSheet)
        if piece.owner and piece.readable
    ]
    for stock in see_pieces(store, member.person, CommonStock):
        parts = list(blocks(stock.model, stock.data, None))
        parts.append(Block(_("Weapons"), rows=[[each["name"]] for each in stock.data["weapons"]]))
        summaries += [(stock, None, parts)] if any(part.gist for part in parts) else []
    return render(request, "table/print_party.html", {"campaign": member.campaign, "summaries": summaries})
