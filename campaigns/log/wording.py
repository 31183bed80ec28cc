"""Words a stored line in the active language, as plain text or as HTML."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from django.utils.formats import localize
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe

from systems.resolver import Line, registry
from systems.resolver.play.lines import message_for
from systems.resolver.values.fields import shapes
from systems.resolver.values.words import word_for


class PlainText:
    def line(self, line: Line | Mapping[str, Any]) -> str:
        code, values = (line.code, line.values) if isinstance(line, Line) else (line["code"], line["values"])
        message = message_for(code)
        if message is None:  # written by a system that is no longer installed
            return self.text(code)
        text = message.text(int(values["count"])) if callable(message.text) else message.text
        return self.fill(str(text), {name: self.value(value) for name, value in values.items()})

    def value(self, value: Any) -> str:
        match value:
            case {"word": code}:
                word = word_for(code)
                return self.word(str(word.label), word.tone) if word else self.text(code.rpartition(".")[2])
            case {"action": key}:
                return self.text(str(registry.actions()[key].label) if key in registry.actions() else key)
            case {"param": [key, name]}:
                shape = shapes(registry.actions()[key].params).get(name) if key in registry.actions() else None
                return self.text(str(shape.about.label) if shape else "…")
            case {"name": name}:
                return self.name(name)
            case {"face": [sides, number, mark]}:
                return self.face(sides, number, mark)
            case {"terms": terms}:
                return self.sum(terms)
            case {"code": _}:
                return self.line(value)
            case list():
                faces = all(isinstance(item, dict) and "face" in item for item in value)
                return self.join(" " if faces else ", ", map(self.value, value))
            case int() | float():
                return self.text(decimal(value).replace("-", "−") if isinstance(value, float) else _signed(value))
        return self.text("—" if value is None else value)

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
        return str(number)

    def fill(self, template: str, values: Mapping[str, str]) -> str:
        return template.format(**values)

    def join(self, separator: str, parts: Iterable[str]) -> str:
        return separator.join(parts)


class Html(PlainText):
    def text(self, text: str) -> SafeString:
        return conditional_escape(text)

    def name(self, name: str) -> SafeString:
        return format_html("<b><bdi>{}</bdi></b>", name)

    def word(self, label: str, tone: str) -> SafeString:
        return format_html('<span class="badge {}">{}</span>', tone, label) if tone else self.text(label)

    def face(self, sides: int, number: int, mark: str) -> SafeString:
        shown = f"{number % 100:02}" if sides == 100 else number
        die = '<span class="die d{0} {1}" title="d{0}" data-face="{2}"><span>{2}</span></span>'
        return format_html(die, sides, mark, shown)

    def fill(self, template: str, values: Mapping[str, str]) -> SafeString:
        escaped = {name: conditional_escape(value) for name, value in values.items()}
        return mark_safe(conditional_escape(template).format(**escaped))

    def join(self, separator: str, parts: Iterable[str]) -> SafeString:
        return mark_safe(separator.join(map(conditional_escape, parts)))


def decimal(number: float) -> str:
    """With the reader's decimal mark, and none if it is whole."""
    return str(localize(int(number) if number.is_integer() else number))


def _signed(number: int) -> str:
    return str(number).replace("-", "−")


as_text = PlainText().line
as_html = Html().line
