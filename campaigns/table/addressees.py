"""Reads the names that follow `/w` in the chat box. Whatever could reach the wrong person is refused."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _

from campaigns.table.chat import GM_COMMANDS
from systems.resolver import Invalid, Person, Role, fold

_OPENERS, _CLOSERS = '@"“«[ ', '"”»] '
_ARTICLES = {"the", "les", "une", "des"}
_LONGEST_NAME = 120

_WORD_END = re.compile(r"(?<=\S)(?=[\s,;:]|\Z)")
_AND = re.compile(r"[^\S\n]*[,;][^\S\n]*(?:(?:and|et)\s+)?|[^\S\n]+(?:and|et|&|\+)[^\S\n]+")
_END_OF_NAMES = re.compile(r":|[^\S\n]*(?::(?=\s|\Z)|\n|\Z)")


class Addressee(NamedTuple):
    """A name by which a member can be reached: their own, or their character's."""

    name: str
    member: Person
    seated: bool = True


class AddressBook:
    """Those who have left are in it too, so that a whisper for Jean Martin never falls to the Jean who stayed."""

    def __init__(self, addressees: Iterable[Addressee]) -> None:
        self._whole: dict[str, list[Addressee]] = defaultdict(list)
        self._first: dict[str, list[Addressee]] = defaultdict(list)
        for each in addressees:
            self._whole[_key(each.name)].append(each)
            first = _key(next(iter(each.name.split()), ""))
            if len(first) > 2 and first not in _ARTICLES:
                self._first[first].append(each)
        for name in GM_COMMANDS:
            namesakes = [each for each in self._whole[name] if not each.member.is_gm]
            self._whole[name] = [Addressee(name, Person(Role.GM.value, name, Role.GM)), *namesakes]

    def read(self, text: str) -> tuple[list[str], str]:
        """Splits `Alice, Jean Martin: hello` into the `to` and the `text` of a whisper."""
        to, rest = [], text.lstrip().removeprefix(":").lstrip()
        while True:
            member, rest = self._take_name(rest)
            to.append(member)
            if end := _END_OF_NAMES.match(rest):
                return to, rest[end.end() :].strip()
            if not (separator := _AND.match(rest)):
                break
            rest = rest[separator.end() :]
        rest = rest.strip()
        if others := self._starting(rest):
            message = _("Is this for {name} too? Put a comma between the names, or a colon before the message.")
            raise Invalid(message.format(name=rest[: max(others)]))
        return to, rest

    def _take_name(self, text: str) -> tuple[str, str]:
        """The id of the member whose name starts the text, and the rest of the text."""
        if not text.strip():
            raise Invalid(_("Say whom it is for, as in: /w Alice Your message"))
        found = self._starting(text)
        if not found:
            message = _("Nobody here is called “{name}”. Check the name, or put a colon before the message.")
            raise Invalid(message.format(name=text.split()[0].rstrip(",;:")[:_LONGEST_NAME]))
        end = max(found)
        name, rest = text[:end], text[end:]
        # "Marie Claire is lying" may be for Marie, unless something shows that the name ends after "Claire".
        closed = name[-1] in _CLOSERS or _END_OF_NAMES.match(rest) or _AND.match(rest)
        meant = [each for length in ([end] if closed else found) for each in found[length]]
        if not any(each.seated for each in found[end]):
            raise Invalid(_("{name} is no longer at this table.").format(name=found[end][0].name))
        if len({each.member.id for each in meant}) > 1:
            message = _("“{name}” could be several people. Write the whole name and a colon, or use Whisper.")
            raise Invalid(message.format(name=name))
        return meant[0].member.id, rest

    def _starting(self, text: str) -> dict[int, list[Addressee]]:
        """By its length, each name that the text starts with. First names count only where no whole name does."""
        line = text[: _LONGEST_NAME + 1].partition("\n")[0]
        keys = {end.start(): _key(line[: end.start()]) for end in _WORD_END.finditer(line)}
        for names in (self._whole, self._first):
            if found := {length: _still_here(names[key]) for length, key in keys.items() if key and key in names}:
                return found
        return {}


def _still_here(namesakes: list[Addressee]) -> list[Addressee]:
    """Less the old seat of someone who left and came back under the same name."""
    seated = {_key(each.name) for each in namesakes if each.seated}
    return [each for each in namesakes if each.seated or _key(each.name) not in seated]


def _key(name: str) -> str:
    return fold(name.replace("-", " ")).lstrip(_OPENERS).rstrip(_CLOSERS)
