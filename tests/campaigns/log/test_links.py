import html
import re

import pytest
from markdown_it import MarkdownIt


@pytest.mark.parametrize(
    ("typed", "links"),
    [
        ("Map: https://maps.example/a_b*c?x=1&y=2#z.", ["https://maps.example/a_b*c?x=1&y=2#z"]),
        ("(https://w.example/Chill_(jeu)), HTTP://nas:8000!", ["https://w.example/Chill_(jeu)", "HTTP://nas:8000"]),
        ('https://a.example/"onclick="x <b>https://b.example</b>', ["https://a.example/", "https://b.example"]),
        ("javascript:alert(1) data:text/html,x ftp://a.example www.a.example me@a.example", []),
        ("https://bank.example@thief.example https://a.example/\u202egnp.exe http://... http://[", []),
    ],
)
def test_web_addresses_are_links_and_the_rest_stays_text(alice, typed, links):
    alice.act("table.say", text=typed)
    for path in ("", "journal/"):
        said = re.search(r"says: “(.*)”", alice.pages().get(f"/c/{alice.campaign}/{path}").text)[1]
        assert [html.unescape(link) for link in re.findall(r'<a href="([^"]*)"', said)] == links
        text = re.sub(r"<a [^>]*>|</a>", "", said)
        assert text == html.escape(typed)
    tokens = MarkdownIt().parse(alice.send("GET", "journal/").text)[-4].children
    assert [token.attrs["href"] for token in tokens if token.type == "link_open"] == links
    assert "".join(token.content for token in tokens if token.type == "text").endswith(f"says: “{typed}”")
