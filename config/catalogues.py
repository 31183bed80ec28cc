"""Finds the texts to translate with Babel, so that neither the tests nor a contributor need gettext's tools."""

import io
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po
from django.conf import settings
from django.utils.translation.template import templatize

FRENCH = Path("locale/fr/LC_MESSAGES/django.po")
_KEYWORDS = DEFAULT_KEYWORDS | {f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")}
_CALL = re.compile(r"""\b(?:n?p?gettext|_)\((?:u?(?:'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"),? *)+(?:count)?\)""")


def sources() -> dict[Path, list[Path]]:
    """Each catalogue, with the folders whose texts it holds. A system keeps its own."""
    root = settings.BASE_DIR
    shared = [root / "campaigns", root / "templates", root / "config", root / "systems/resolver"]
    systems = [path.parent for path in sorted(root.glob("systems/*/system.py"))]
    return {root / "campaigns" / FRENCH: shared} | {folder / FRENCH: [folder] for folder in systems}


def read(path: Path) -> Catalog:
    if not path.exists():
        return Catalog("fr")
    with path.open("rb") as file:
        return read_po(file)


def texts_in(folders: list[Path]) -> Catalog:
    catalogue = Catalog("fr", project="Tablée", header_comment="", fuzzy=False)
    catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]  # Django's, not Babel's three
    for code in _code(folders):
        for _line, text, _comments, context in extract("python", io.BytesIO(code.encode()), _KEYWORDS):
            catalogue.add(text, context=context)
    return catalogue


def _code(folders: list[Path]) -> Iterator[str]:
    for folder in folders:
        for path in sorted(folder.rglob("*.py")):
            yield path.read_text(encoding="utf-8")
        for path in sorted(folder.rglob("*.html")):
            yield "\n".join(_CALL.findall(templatize(path.read_text(encoding="utf-8"))))
