import re
from functools import cache

import pytest
from selectolax.lexbor import LexborHTMLParser

from config.testing.conformance import Conformance
from systems.resolver import registry
from systems.resolver.stock import stock_names
from tests.systems.advice import ADVICE

AS_WRITTEN = "textarea, script, .markdown, .warnings, .own-rule, .forecast, #builder"
"""What is edited, someone's prose, a refusal, and what quotes a formula."""


@cache
def english_names():
    return re.compile(rf"\b({'|'.join(map(re.escape, stock_names('fr', frozenset(['en']))))})\b")


@pytest.mark.parametrize("system", registry.games())
class TestEverySystem(Conformance):
    advice = ADVICE

    def look_at(self, screen, language):
        """The demo was opened in English."""
        super().look_at(screen, language)
        if language == "fr":
            page = LexborHTMLParser(screen.html)
            for written in page.css(AS_WRITTEN)[::-1]:
                written.decompose()
            assert english_names().findall(page.root.text(separator=" ")) == [], screen.address
