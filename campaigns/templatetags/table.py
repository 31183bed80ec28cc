"""The tags that every template has, a system's included. Most give a button its attributes:

<button {% opens "chill.test" actor=piece.id trait="agility" %}>Agility</button>
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from django import template
from django.contrib.staticfiles import finders
from django.template import Context, TemplateDoesNotExist
from django.template.loader import get_template, render_to_string, select_template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from campaigns import paths
from campaigns.drawing.memory import Memory
from campaigns.engine.store import CampaignStore
from campaigns.forms.form import Input
from campaigns.keys import new_secret
from campaigns.log.change_wording import shown_value
from campaigns.log.wording import as_html
from campaigns.models import Campaign
from campaigns.pages.edits import field_form
from campaigns.pages.own_rules import listing
from campaigns.pages.plain_sheets import Button, PlainSheet, table_buttons
from campaigns.secrecy.pieces import SeenPiece
from systems.resolver import Line, Looks, Resolver, Text, registry, translated
from systems.resolver.stock import played_in
from systems.resolver.values.fields import Shape, shapes_along

register = template.Library()
INPUT = "table/field.html#input"


@lru_cache(4096)
def _url(view: str, *args: str) -> str:
    """A page has hundreds of buttons, and a few addresses."""
    return reverse(view, args=args)


def _button(context: Context, verb: str, view: str, *args: str, **values: Any) -> SafeString:
    url = _url(view, context["member"].campaign_id, *args)
    sent = json.dumps({name: json.dumps(value) for name, value in values.items() if value})
    return format_html('type="button" hx-{}="{}" hx-vals="{}" hx-sync="this:drop"', verb, url, sent)


def _preset(params: Mapping[str, Any] | None, named: dict[str, Any]) -> dict[str, Any]:
    """`attempt__actor=…` stands for a nested param."""
    preset = dict(params or {})
    for name, value in named.items():
        paths.write(preset, name.replace("__", "."), value)
    return preset


@register.simple_tag(takes_context=True)
def opens(context: Context, action: str, params: Any = None, /, expect: Any = None, **named: Any) -> SafeString:
    """Opens an action's dialog, starting from these params."""
    return _button(context, "get", "act", action, preset=_preset(params, named), expect=expect)


@register.simple_tag(takes_context=True)
def does(context: Context, action: str, params: Any = None, /, expect: Any = None, **named: Any) -> SafeString:
    """Performs an action at once."""
    return _button(context, "post", "act", action, preset=_preset(params, named), expect=expect)


@register.simple_tag(takes_context=True)
def asks(context: Context, action: str, /, **named: Any) -> SafeString:
    """Opens the dialog in which the GM asks for this roll."""
    return _button(context, "get", "ask", action, preset=_preset(None, named))


@register.simple_tag(takes_context=True)
def shows(context: Context, query: str, /, **named: Any) -> SafeString:
    """Opens a query's answer in the drawer."""
    return _button(context, "get", "query", query, preset=_preset(None, named))


@register.filter
def as_seen(piece: SeenPiece, path: str) -> dict[str, Any]:
    """For `expect=`: the action happens only while this field still holds what the page shows."""
    return {piece.id: paths.nested(path, paths.read(piece.values, path))}


@register.simple_tag(takes_context=True)
def sets(context: Context, piece: SeenPiece, path: str, value: Any) -> SafeString:
    """Sets one field by hand. The button is disabled for whoever may not."""
    if not may_edit(context, piece, path):
        return SafeString('type="button" disabled')
    if change := _list_change(paths.read(piece.data, path), value):
        return does(context, "table.edit_list", piece=piece.id, field=path, **change)
    edit = does(context, "table.edit", expect=as_seen(piece, path), piece=piece.id, data=paths.nested(path, value))
    return format_html('{} data-sets="{}.{}"', edit, piece.id, path)


def _list_change(before: Any, after: Any) -> dict[str, list[Any]] | None:
    """The items that a list gains or loses, if that is all. Such taps count whatever happens to its other items."""
    if not (isinstance(before, list) and isinstance(after, list)):
        return None
    add, remove = [item for item in after if item not in before], [item for item in before if item not in after]
    if add and after == [*before, *add]:
        return {"add": add}
    return {"remove": remove} if remove and after == [item for item in before if item not in remove] else None


@register.simple_tag(takes_context=True)
def toggles(context: Context, piece: SeenPiece, path: str, item: Any = None) -> SafeString:
    """Flips a boolean or, given an item, its presence in a list."""
    value = paths.read(piece.data, path)
    on = bool(value) if item is None else item in value
    flipped = not on if item is None else [each for each in value if each != item] if on else [*value, item]
    return format_html('{} aria-pressed="{}"', sets(context, piece, path, flipped), "true" if on else "false")


@register.simple_tag(takes_context=True)
def adjusts(context: Context, piece: SeenPiece, path: str, by: int, inverted: bool = False) -> SafeString:
    """Adds to a number. Every tap counts, however quick."""
    preset = {"piece": piece.id, "field": path, "by": -by if inverted else by}
    return format_html("{} data-repeats", does(context, "table.adjust", preset))


@register.simple_tag(takes_context=True)
def edits_row(context: Context, piece: SeenPiece, path: str, index: int | None = None) -> SafeString:
    """Opens the dialog for one row of a list or, with no index, for a new row."""
    row = None if index is None else paths.read(piece.data, path)[index]
    return _button(context, "get", "row", piece.id, path, row=row)


_inputs: Memory[tuple[Shape, str]] = Memory(2_000_000, lambda kept: len(kept[1]))


@register.simple_tag(takes_context=True)
def dialog_input(context: Context, field: Input) -> str:
    """Most of a dialog's inputs are the same each time that it opens, and drawing them is most of its cost."""
    if field.portraits or field.about.picture:  # whose addresses are the campaign's
        return render_to_string(INPUT, {"input": field, "member": context["member"]})
    # Its shape is kept with it, so that no other can take that `id`.
    key = id(field.shape), get_language(), repr(replace(field, shape=None))  # type: ignore[arg-type]
    kept = _inputs.get(key) or _inputs.keep(key, (field.shape, render_to_string(INPUT, {"input": field})))
    return kept[1]


def may_edit(context: Context, piece: SeenPiece, path: str) -> bool:
    gm_only = path in ("owner", "hidden") or any(shape.about.gm_only for shape in shapes_along(piece.model, path))
    return piece.editable and (context["member"].is_gm or not gm_only)


@register.inclusion_tag("table/field.html#on_sheet", takes_context=True)
def edit(context: Context, piece: SeenPiece, path: str, bare: bool = False, total: bool = False) -> dict[str, Any]:
    """A field that saves in place; plain text for who may only read it.

    `bare` hides its label from sight. `total` makes a number a running total, which a leading sign adjusts.
    """
    value, member = paths.read(piece.values, path), context["member"]
    if value is paths.ABSENT:
        return {}
    field = field_form(context["store"], member, piece, path).input(path, scope=piece.id)
    return {
        "input": field,
        "member": member,
        "bare": bare,
        "total": total and field.widget == "number" and not field.about.chips,
        "url": _url("field", member.campaign_id, piece.id) if may_edit(context, piece, path) else None,
        "seen": json.dumps(value),
        "shown": shown_value(field.shape, value),
    }


@register.simple_tag(takes_context=True)
def rule_url(context: Context, action: str) -> str:
    """Where the reference explains an action, if it does."""
    campaign, system = context["member"].campaign, registry.system_of(action)
    in_use = system in campaign.systems and system in registry.games()
    chapter = registry.games()[system].chapter_of(action) if in_use else None
    return f"{_url('reference', campaign.id, system)}#rule-{chapter.key}" if chapter else ""


@register.simple_tag(takes_context=True)
def own_rules(context: Context) -> list[listing.Listed]:
    return listing.listed(CampaignStore(context["campaign"]), context["member"].person)


@register.simple_tag
def form_key() -> SafeString:
    """In a plain form, lets its view tell that it was sent twice."""
    return format_html('<input type="hidden" name="form_key" value="{}">', new_secret())


@register.filter(name="translated")
def translated_name(name: object) -> object:
    """For a stored name where it is read, never where it is edited or sent back."""
    if isinstance(name, list):
        return [translated_name(each) for each in name]
    return translated(name) if type(name) is str else name


@register.filter
def worded(line: Line) -> str:
    return as_html(line)


@register.filter
def worded_as_stored(line: Line) -> str:
    """Beside a formula that is being written, whose names must be typed as they are stored."""
    with played_in(()):
        return as_html(line)


@register.filter
def template_of(piece: SeenPiece, suffix: str = "") -> Any:
    """`chill/character.html`, or `chill/character_card.html` with the suffix `_card`.

    A kind with no sheet of its own gets a plain sheet and card, laid out from its fields.
    """
    own = piece.kind.replace(".", "/")
    plain = not (piece.model.rules_only or _exists(f"{own}.html"))
    return select_template([f"{own}{suffix}.html", f"table/plain/sheet{suffix}.html" if plain else "table/blank.html"])


@register.filter
def part_of(system: Mapping[str, Any] | Resolver[Any], names: str) -> Any:
    """The first of these templates that a system has, such as its `strip.html`, or else the plain one of the last."""
    own = [f"{system.id if isinstance(system, Resolver) else system['id']}/{name}.html" for name in names.split()]
    return select_template([*own, f"table/plain/{names.split()[-1]}.html", "table/blank.html"])


def _exists(name: str) -> bool:
    try:
        return bool(get_template(name))
    except TemplateDoesNotExist:
        return False


@register.simple_tag(takes_context=True)
def plain_sheet(context: Context, piece: SeenPiece) -> PlainSheet:
    return PlainSheet(piece, context["member"].person)


@register.simple_tag(takes_context=True)
def plain_buttons(context: Context, system: Mapping[str, Any]) -> list[Button]:
    return table_buttons(system["id"], context["member"].person)


@register.filter
def has_long_name(piece: SeenPiece) -> bool:
    """Whether it would be broken up between the tick and the menu of its card."""
    letters_a_line = (8 if piece.data.get("picture") else 12) - (2 if piece.leading else 0)
    return len(piece.name) > 2 * letters_a_line or any(len(word) > letters_a_line for word in piece.name.split())


@register.filter
def at(mapping: Mapping[Any, Any], key: Any) -> Any:
    return mapping.get(key)


@register.filter
def where(rows: Iterable[Mapping[str, Any]], flag: str) -> list[Mapping[str, Any]]:
    return [row for row in rows if row[flag]]


@register.filter
def times(count: int) -> range:
    """For drawing pips."""
    return range(count)


@register.simple_tag
def system_assets(systems: list[str] | None = None, scripts: bool = True) -> SafeString:
    """The `style.css` and `script.js` of a campaign's systems. Outside a campaign, every system's styles."""
    tags = [('<link rel="stylesheet" href="{}">', f"{system}/style.css") for system in systems or registry.games()]
    tags += [('<script type="module" src="{}"></script>', f"{system}/script.js") for system in systems or () if scripts]
    return format_html_join("\n", "{}", ((format_html(tag, static(path)),) for tag, path in tags if finders.find(path)))


def _looks(game: Resolver[Any], campaign: Campaign) -> Looks:
    return game.looks(CampaignStore(campaign).options(game.id)) if game.looks else Looks("", "")


@register.filter
def name_at(game: Resolver[Any], campaign: Campaign) -> Text:
    return translated(_looks(game, campaign).name) or game.name


@register.filter
def room(campaign: Campaign | str) -> str:
    """The classes that give a page its campaign's accent. Outside a campaign, none."""
    if not isinstance(campaign, Campaign):
        return ""
    games = [registry.games()[key] for key in campaign.systems if key in registry.games()]
    classes = [*(f"room-{game.id}" for game in games[:1]), *(_looks(game, campaign).css_class for game in games)]
    return " ".join(filter(None, classes))


@register.simple_tag
def system_icon(system: str) -> str:
    """Its `icon.svg`, if it has one, on its accent."""
    if not finders.find(path := f"{system}/icon.svg"):
        return ""
    return format_html('<svg class="system-icon" aria-hidden="true"><use href="{}#icon"/></svg>', static(path))
