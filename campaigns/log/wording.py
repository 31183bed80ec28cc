"""Words a stored line in the active language, as plain text or as HTML."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from string import Formatter
from typing import Any

from django.utils.formats import localize
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from campaigns.log.links import split_links
from systems.resolver import Line, registry, translated
from systems.resolver.play.lines import FATE, message_for
from systems.resolver.values.fields import shapes, shapes_along
from systems.resolver.values.words import word_for

UNKNOWN = "…"
FATE_FACES = {-1: "−", 0: "0", 1: "+"}


class PlainText:
    """A line outlives the code that wrote it, so whatever no longer fits is still worded as well as it can be."""

    def line(self, line: Line | Mapping[str, Any]) -> str:
        code, values = (line.code, line.values) if isinstance(line, Line) else (line["code"], line["values"])
        message = message_for(code)
        values = {**message.formerly, **values} if message and message.formerly else values
        worded = {
            name: self.prose(value) if name == "text" and isinstance(value, str) else self.value(value)
            for name, value in values.items()
        }
        if message is None:
            return self._followed_by(self.text(gettext("An entry from another version of the rules")), worded)
        count = _count(values.get(message.counts))
        words = [value.get("word") for value in values.values() if isinstance(value, dict)]
        own = next((text for word, text in message.sentences.items() if word.code in words), None)
        template = str(own or (message.text(count) if callable(message.text) else message.text))
        try:
            return self.fill(template, worded)
        except KeyError:
            wanted = {name for _before, name, _spec, _conversion in Formatter().parse(template) if name}
            filled = self.fill(template, dict.fromkeys(wanted, UNKNOWN) | worded)
            return self._followed_by(filled, {name: value for name, value in worded.items() if name not in wanted})

    def _followed_by(self, sentence: str, unplaced: Mapping[str, str]) -> str:
        """With the values that it has no place for, names first."""
        values = [unplaced[name] for name in sorted(unplaced, key=lambda name: (name != "name", name))]
        parts = {"sentence": sentence, "values": self.join(", ", values)}
        return self.fill("{sentence} ({values})", parts) if values else sentence

    def value(self, value: Any) -> str:
        match value:
            case str():
                return self.text(self.stored(value))
            case {"word": str(code)}:
                word = word_for(code)
                return self.word(str(word.label), word.tone) if word else self.text(spelled_out(code))
            case {"label": str(label), "tone": str(tone)}:
                return self.word(self.stored(label), tone)
            case {"action": str(key)}:
                return self.text(str(registry.actions()[key].label) if key in registry.actions() else spelled_out(key))
            case {"kind": str(key)}:
                return self.text(str(registry.kinds()[key].label) if key in registry.kinds() else spelled_out(key))
            case {"param": [str(key), str(name)]}:
                shape = shapes(registry.actions()[key].params).get(name) if key in registry.actions() else None
                return self.text(str(shape.about.label) if shape else spelled_out(name))
            case {"field": [str(key), str(path)]}:
                along = shapes_along(registry.kinds()[key], path) if key in registry.kinds() else []
                labels = [str(shape.about.label) for shape in along if shape.about.label]
                return self.text(", ".join(labels) or spelled_out(path))
            case {"name": str(name)}:
                return self.name(self.stored(name))
            case {"face": [int(sides), int(number), str(mark)]}:
                return self.face(sides, number, mark)
            case {"terms": list(terms)} if all(map(_is_term, terms)):
                return self.sum(terms)
            case {"phrase": list(words)}:
                return self.join(" ", map(self.value, words))
            case {"code": str(), "values": dict()}:
                return self.line(value)
            case dict():
                return self.value(list(value.values()) or None)
            case [_, _, *_] if all(isinstance(item, dict) and "name" in item for item in value):
                return self.names([self.value(item) for item in value])
            case list():
                faces = all(isinstance(item, dict) and "face" in item for item in value)
                return self.join(" " if faces else ", ", map(self.value, value))
            case int() | float():
                return self.text(decimal(value).replace("-", "−") if isinstance(value, float) else _signed(value))
        return self.text("—" if value is None else str(value))

    def stored(self, name: str) -> str:
        return translated(name)

    def prose(self, text: str) -> str:
        """A line's `text`, which someone wrote freely and which may hold links."""
        return text

    def names(self, names: list[str]) -> str:
        parts = {"others": self.join(", ", names[:-1]), "last": names[-1]}
        return self.fill(gettext("{others} and {last}"), parts)

    def sum(self, terms: list[list[Any]]) -> str:
        parts = [
            self.fill("{sign}{label} {number}", {"sign": sign, "label": self.value(label), "number": number})
            for place, (label, value) in enumerate(terms)
            for sign, number in [("", _signed(value)) if not place else ("+ " if value >= 0 else "− ", str(abs(value)))]
        ]
        total = _signed(sum(value for _label, value in terms))
        return self.join(" ", [*parts, "=", self.name(total)] if len(terms) != 1 else parts)

    def text(self, text: str) -> str:
        return text

    def name(self, name: str) -> str:
        return name

    def word(self, label: str, tone: str) -> str:
        return label

    def face(self, sides: int, number: int, mark: str) -> str:
        return FATE_FACES.get(number, "?") if sides == FATE else str(number)

    def fill(self, template: str, values: Mapping[str, str]) -> str:
        return template.format(**values)

    def join(self, separator: str, parts: Iterable[str]) -> str:
        return separator.join(parts)


class AsStored(PlainText):
    """For scripts, which look in a text for the names that the API gave them."""

    def stored(self, name: str) -> str:
        return name

    def names(self, names: list[str]) -> str:
        return self.join(", ", names)


class Html(PlainText):
    def text(self, text: str) -> SafeString:
        return conditional_escape(text)

    def prose(self, text: str) -> SafeString:
        link = '<a href="{0}" target="_blank" rel="noopener noreferrer nofollow" dir="ltr">{0}</a>'
        return self.join("", (format_html(link, part) if linked else part for part, linked in split_links(text)))

    def name(self, name: str) -> SafeString:
        return format_html("<b><bdi>{}</bdi></b>", name)

    def word(self, label: str, tone: str) -> SafeString:
        return format_html('<span class="badge {}">{}</span>', tone, label) if tone else self.text(label)

    def face(self, sides: int, number: int, mark: str) -> SafeString:
        shown = f"{number % 100:02}" if sides == 100 else super().face(sides, number, mark)
        die = '<span class="die d{0} {1}" title="d{0}" data-face="{2}"><span>{2}</span></span>'
        return format_html(die, sides or "F", mark, shown)

    def fill(self, template: str, values: Mapping[str, str]) -> SafeString:
        escaped = {name: conditional_escape(value) for name, value in values.items()}
        return mark_safe(conditional_escape(template).format(**escaped))

    def join(self, separator: str, parts: Iterable[str]) -> SafeString:
        return mark_safe(separator.join(map(conditional_escape, parts)))


def decimal(number: float) -> str:
    """With the reader's decimal mark, and none if it is whole."""
    return str(localize(int(number) if number.is_integer() else number))


def spelled_out(code: str) -> str:
    """The nearest thing to a label, for a word or an id that nothing declares any more."""
    return code.rpartition(".")[2].replace("_", " ")


def _count(value: Any) -> int:
    match value:
        case int(number) | float(number) | {"face": [_, int(number), _]}:
            return int(number)
    return 2


def _is_term(term: Any) -> bool:
    return isinstance(term, list) and len(term) == 2 and isinstance(term[1], int)


def _signed(number: int) -> str:
    return str(number).replace("-", "−")


as_text = AsStored().line
as_read = PlainText().line
as_html = Html().line
