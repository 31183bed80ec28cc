"""The house-rules page, and the workshop that is opened from a campaign."""

import re
from urllib.parse import unquote

import pytest
from django.utils.html import strip_tags


def inputs(html):
    return re.findall(r'name="shown" value="([^"]+)"', html)


def section(html, key):
    return " ".join(strip_tags(re.search(f'<section[^>]* id="{key}".*?</section>', html, re.DOTALL)[0]).split())


def test_it_opens_on_what_has_changed_and_a_reset_takes_that_back(gm, alice):
    gm.house_rules("chill", book={"harm": {"injuries": {"minor": {"loss": 12}}}})
    assert section(alice.page("rules/"), "changed").endswith("Injuries, Minor injury, points lost 10 → 12")
    gm.pages().post(f"/c/{gm.campaign}/rules/chill/", {"reset": "book.harm.injuries.minor.loss"})
    assert section(alice.page("rules/"), "changed").endswith("Every figure is still the book's.")


def test_a_chapter_is_drawn_only_when_it_is_opened(gm):
    assert [path for path in inputs(gm.page("rules/")) if path.startswith("book.")] == []
    shown = inputs(gm.page("rules/?chapter=chill.rolls"))
    assert shown[:3] == ["book.rolls.major_success", "book.rolls.always_succeeds", "book.rolls.always_fails"]


@pytest.mark.parametrize(
    ("search", "language", "found"),
    [
        ("bleeding stamina", "en", ["book.harm.blood_loss"]),
        ("RESERVE sauvetage", "fr", []),
        ("vigueur SAUVETAGES", "fr", ["book.harm.rescue_stamina"]),
        ("critical penalty", "en", ["book.harm.injuries.critical.penalty"]),
    ],
)
def test_a_search_finds_figures_by_the_start_of_their_words(gm, search, language, found):
    assert inputs(gm.page(f"rules/?search={search}", language)) == found


def test_a_list_shows_the_books_until_it_is_changed_and_a_fault_names_its_line(gm):
    assert "Movement: Agility\nProwess: Strength" in gm.page("rules/?search=skills")
    typed = {"shown": "book.traits.skills", "p.book.traits.skills": "Movement\r\nRunes: Magic"}
    answer = gm.pages().post(f"/c/{gm.campaign}/rules/chill/", typed)
    assert (answer.status_code, "Line 2: after “Runes”" in answer.text) == (422, True)


def test_an_edit_of_a_rule_is_logged_with_no_id(gm):
    fog = gm.add("table.modifier", "Fog", actions=["chill.test"], amount="-10")
    gm.edit(fog, actions=["chill.attack"], amount="-20")
    assert gm.events()[-1]["text"].splitlines() == ["Fog · On these rolls: edited", "Fog · Adds: -10 → -20"]


def chances(html):
    return re.findall(r'<td title="([^"]+)"', html)


def test_the_workshop_of_a_campaign_uses_its_rules_and_can_set_them_beside_the_books(gm, alice, client):
    usual = chances(client.get("/odds/chill/").text)
    assert chances(alice.page("odds/chill/")) == usual
    gm.house_rules("chill", book={"rolls": {"major_success": 0}})
    assert f"/c/{gm.campaign}/odds/chill/" in alice.page("reference/chill/")
    ours = chances(alice.page("odds/chill/"))
    assert set(ours[1::5]) == {"0"}
    both = chances(alice.page("odds/chill/?book"))
    assert both[:10] == ours[:5] + usual[:5]
    sent = alice.pages().get(f"/c/{gm.campaign}/odds/chill/?book&shown=a.build.rating&p.a.build.rating=60")
    assert unquote(sent.url).endswith('with={"a":{"build":{"rating":60}}}&book')
