"""The columns of a kind of character at one table, and the headers by which each is known."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.engine.store import CampaignStore
from campaigns.table.editing import CreateParams
from campaigns.table.one_line import lists
from campaigns.table.one_line.values import Slot, in_every_language, slots_of
from campaigns.table.own_rules.gauges import seen_on
from systems.resolver import CharacterSheet, Invalid, Person, Text, View, fold, registry
from systems.resolver.pieces.sheets import takes_gauges
from systems.resolver.values.fields import About, Shape

NAME, OWNER = ("name",), ("owner",)
LONGEST_HEADER = 300


@dataclass(eq=False)
class Column:
    path: tuple[str, ...]
    slot: Slot
    labels: Sequence[Text]
    """Those along its path."""
    gm_only: bool = False
    needs: tuple[str, ...] = ()
    """The column without which it means nothing: a virtue, for its rating."""
    header: str = ""

    @property
    def key(self) -> str:
        return ".".join(self.path)

    @property
    def hint(self) -> str:
        """What to type in it."""
        slot = self.slot
        if slot.inner:
            return lists.example(slot)
        if slot.shape.type is bool:
            return gettext("yes or no")
        if slot.is_die:
            return gettext("a die, such as d8")
        return gettext("a number") if slot.is_number else ", ".join(map(str, slot.labels.values()))

    def titles(self, depth: int) -> list[str]:
        """Its last labels, in every language, the reader's first."""
        return [" · ".join(each) for each in zip(*map(in_every_language, self.labels[-depth:]), strict=True)]


class Columns:
    def __init__(self, store: CampaignStore, reader: Person, kind: str) -> None:
        kinds = kinds_at(store)
        if kind not in kinds:
            raise Invalid(gettext("Choose one of: {values}.").format(values=", ".join(kinds)), field="kind")
        self.kind, self.model = kind, registry.kinds()[kind]
        view: View[Any] = View(store, reader, registry.system_of(kind))
        head = slots_of(CreateParams, None)
        self.all = [
            Column(NAME, head["name"], [_("Name")]),
            *sorted(_declared(view, slots_of(self.model, view.options), None), key=_is_common),
            *self._gauges(view),
            Column(OWNER, head["owner"], [_("Played by")]),
        ]
        self.written = [each for each in self.all if each.path != OWNER and (reader.is_gm or not each.gm_only)]
        """Those of a template or an export. Players are left out: another table has others."""
        self._exact: dict[str, list[Column]] = defaultdict(list)
        self._loose: dict[str, list[Column]] = defaultdict(list)
        self._name_them()

    def named(self, header: str) -> list[Column]:
        """Several, if it could be any of them."""
        if len(header) > LONGEST_HEADER:
            return []
        return self._exact.get(fold(header)) or self._exact.get(_bare(header)) or self._loose.get(_bare(header), [])

    def at(self, path: str) -> Column | None:
        """The one that a refusal's path falls in."""
        return next((each for each in self.all if f"{path}.".startswith(f"{each.key}.")), None)

    def _name_them(self) -> None:
        """A header is the field's own label, unless another field has it too."""
        short = {each: {*map(fold, [*each.titles(1), each.key])} for each in self.all}
        uses = Counter(name for names in short.values() for name in names)
        for column in self.all:
            alone = all(uses[name] == 1 for name in short[column])
            titles = column.titles(1 if alone else len(column.labels))
            column.header = titles[0]
            for name in {*map(fold, [*titles, column.key])}:
                self._exact[name].append(column)
            own = in_every_language(column.slot.shape.about.label)
            longer = [title for depth in range(len(column.labels)) for title in column.titles(depth + 1)]
            longer += [f"{title} {label}" for title, label in zip(titles, own, strict=True)]
            keys = [" ".join(column.path[start:]) for start in range(len(column.path))]
            for name in {*map(_bare, [*longer, *keys, column.key.removesuffix(".rating")])} - {""}:
                self._loose[name].append(column)

    def _gauges(self, view: View[Any]) -> Iterator[Column]:
        if takes_gauges(self.model):
            blank = self.model.starting_sheet(view.options)
            blank.head.owner, blank.head.options = view.caller.id, lambda: view.options
            for gauge in seen_on(View(view.store, view.caller, registry.TABLE), blank):
                yield Column(("gauges", gauge.id), _number(gauge.name), [_("Gauges"), gauge.name])


def kinds_at(store: CampaignStore) -> list[str]:
    return list(registry.kinds_like(CharacterSheet, store.campaign.systems))


def _bare(header: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(header)))


def _is_common(column: Column) -> bool:
    """What every character has comes after the game's own."""
    return column.path[0] in CharacterSheet.model_fields


def _number(label: Text) -> Slot:
    return Slot("", Shape(About(label), int, many=False, nullable=False, required=False), None, None)


def _declared(view: View[Any], slots: Mapping[str, Slot], group: Column | None) -> Iterator[Column]:
    """What has no label is the rules' own bookkeeping, such as where a round stands."""
    main = next((key for key in ("name", "rating") if key in slots), "") if group and group.labels else ""
    for key, slot in slots.items():
        about, parent = slot.shape.about, group or Column((), slot, [])
        labels = [*parent.labels, *([about.label] if about.label and key != main else [])]
        column = Column((*parent.path, key), slot, labels, parent.gm_only or about.gm_only)
        if group and group.slot.shape.nullable and main and key != main:
            column.needs = (*group.path, main)
        if slot.inner and not slot.shape.many:
            yield from _declared(view, slot.inner, column) if about.label or not about.gm_only else ()
        elif slot.shape.keyed_by_name and about.choices:
            for name, label in about.choices(view, {}):
                chips = about.entry(view, {}, name).chips if about.entry else ()
                number = replace(_number(label), sides=any(each.label == f"d{each.value}" for each in chips))
                yield replace(column, path=(*column.path, name), slot=number, labels=[*labels, name])
        elif about.label or key == main:
            yield column
