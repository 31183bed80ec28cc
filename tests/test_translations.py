import re
from collections import defaultdict

import pytest

from config import catalogues

SOURCES = catalogues.sources()
PLACEHOLDER = re.compile(r"\{\w+\}|%\(\w+\)s|</?\w+>")


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.parents[3].name)
def test_every_text_has_its_french_with_the_same_placeholders(path):
    french = {(message.context, forms(message.id)[0]): message for message in list(catalogues.read(path))[1:]}
    wanted = {(message.context, forms(message.id)[0]) for message in list(catalogues.texts_in(SOURCES[path]))[1:]}
    assert set(french) == wanted, "run: uv run tablee translations"
    for message in french.values():
        assert all(forms(message.string)), message.id
        english, translated = forms(message.id)[-1], forms(message.string)[-1]
        assert set(PLACEHOLDER.findall(translated)) == set(PLACEHOLDER.findall(english)), message.id


def test_no_two_catalogues_disagree_on_a_text():
    """Django merges them all, so one would silently win. Give the odd one a context, with `pgettext`."""
    translations = defaultdict(set)
    for path in SOURCES:
        for message in list(catalogues.read(path))[1:]:
            translations[message.context, message.id].add(message.string)
    assert {text: french for text, french in translations.items() if len(french) > 1} == {}
