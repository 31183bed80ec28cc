"""The other parts of a campaign's pages."""

from __future__ import annotations

from datetime import date

from campaigns.drawing.canvas import Part
from campaigns.drawing.cards import card_groups
from campaigns.drawing.context import played_by, render, system_pieces
from campaigns.drawing.next_step import is_busy, next_step
from campaigns.drawing.notebook import page_text
from campaigns.drawing.snapshots import Snapshot, Surroundings
from campaigns.integrations import discord
from campaigns.secrecy.pieces import see_piece, see_pieces
from campaigns.table.present_scene import Scene
from systems.resolver import name_order


def tabs(part: Part, current: str) -> str:
    """`current` is `table`, or the piece whose sheet is open."""
    return render(part, "table/tabs.html", played=part.store.ask(played_by, part.reader), current=current)


def strips(part: Part, template: str) -> str:
    return render(part, template, strips=[part.include(strip, system) for system in part.store.systems()[1:]])


def strip(part: Part, system: str) -> str:
    return render(part, "table/system.html#strip", system=system_pieces(part, system))


def panel(part: Part, system: str, names: str) -> str:
    return render(part, "table/system.html#panel", system=system_pieces(part, system), templates=names)


def table(part: Part, today: date) -> str:
    """For the GM, the dashboard."""
    return render(
        part,
        "table/table.html",
        toolbar=part.include(toolbar, today),
        setting=part.include(setting, "table/encounters/scene.html#on_the_table"),
        discord_failure=part.member.is_gm and discord.worded_failure(part.store.ask(_posting_failure)),
        has_a_character=bool(part.store.ask(played_by, part.reader)),
        panels=[part.include(panel, system, "panel") for system in part.store.systems()[1:]],
        stock=part.include(common_stock),
        **card_groups(part),
    )


def common_stock(part: Part) -> str:
    return render(part, "table/characters/holdings.html#on_the_table")


def toolbar(part: Part, today: date) -> str:
    people = sorted(part.store.people(), key=lambda person: name_order(person.name))
    online = part.store.ask(surroundings).online | {part.reader.id}
    return render(
        part,
        "table/toolbar.html",
        people=people,
        online=online,
        step=part.member.is_gm and part.store.ask(next_step, today),
        played=not part.member.is_gm and part.store.ask(played_by, part.reader),
        lead="small" if part.store.ask(is_busy, part.reader) else "small primary",
    )


def sheet(part: Part, piece: str, editing: bool) -> str:
    seen = part.watch(piece)
    return render(part, "table/sheet.html", piece=seen, editing=editing and seen.editable)


def scene(part: Part) -> str:
    """The middle of the shared screen."""
    panels = [part.include(panel, system, "shared_screen panel") for system in part.store.systems()[1:]]
    return render(
        part,
        "table/screen_parts.html#scene",
        panels=panels,
        backdrop=part.include(setting, "table/encounters/scene.html#backdrop", False),
        setting=part.include(setting, "table/encounters/scene.html#on_the_screen"),
        **card_groups(part),
    )


def setting(part: Part, template: str, with_page: bool = True) -> str:
    """The present scene's picture and, if the reader knows of it, its page."""
    present = next(iter(see_pieces(part.store, part.reader, Scene)), None)
    key = present and with_page and present.derived["open_page"]
    return render(
        part,
        template,
        picture=present and present.data["picture"],
        page=see_piece(part.store, key, part.reader) if key else None,
        text=part.include(page_text, key, "scene") if key else "",
    )


def surroundings(snapshot: Snapshot) -> Surroundings:
    return snapshot.surroundings


def _posting_failure(snapshot: Snapshot) -> str:
    return snapshot.surroundings.posting_failure or ""
