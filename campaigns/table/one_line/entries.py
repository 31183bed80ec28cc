"""The punctuation of a typed list: `Rope, "Colt 45" 2 (Note: rusty; …)`. Quotes keep any text whole."""

from __future__ import annotations

import re

from django.utils.translation import gettext as _

from campaigns.table.one_line.values import shortened

MOST_ENTRIES = 500
QUOTED = r'"(?:[^"]|"")*+"|«[^«»]*+»|“[^“”]*+”'
_TOKEN = re.compile(rf"(?<![^\s,;(:])(?:{QUOTED})|.", re.DOTALL)


def tokens(text: str) -> list[str]:
    """Each character, or quoted passage."""
    return _TOKEN.findall(text)


def split(text: str, separators: str = ",;\n") -> list[str]:
    """Only outside quotes and brackets."""
    entries: list[list[str]] = [[]]
    depth = 0
    for token in tokens(text):
        depth = max(0, depth + (token == "(") - (token == ")"))
        if not depth and token in separators:
            entries.append([])
        else:
            entries[-1].append(token)
    found = [entry for each in entries if (entry := "".join(each).strip())]
    if depth:
        raise ValueError(_("A bracket is left open in “{text}”.").format(text=shortened(found[-1])))
    if len(found) > MOST_ENTRIES:
        raise ValueError(_("This has more than {limit} entries.").format(limit=MOST_ENTRIES))
    return found


def last_bracket(entry: str) -> tuple[str, str]:
    """What comes before the bracket that ends it, and what that holds, if there is one."""
    parts, depth = tokens(entry), 0
    for place in reversed(range(len(parts))) if entry.endswith(")") else ():
        depth += (parts[place] == ")") - (parts[place] == "(")
        if not depth:
            return "".join(parts[:place]).strip(), "".join(parts[place + 1 : -1]).strip()
    return entry, ""


def unquoted(text: str) -> str | None:
    """None unless all of it is in quotes."""
    if not re.fullmatch(QUOTED, text):
        return None
    return text[1:-1].replace('""', '"') if text[0] == '"' else text[1:-1].strip()


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def is_plain(text: str, marks: str = ",;") -> bool:
    """It needs no quotes."""
    return bool(text) and text == text.strip() and not set(text) & set(f'{marks}\n"«»“”()')
