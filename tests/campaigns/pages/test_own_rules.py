"""The editor of a table's own rules, and the pages on which those show."""

from html import unescape

import pytest


def get(seat, path):
    return unescape(seat.page(path))


def send(gm, path, typed, **others):
    """As the dialog's form would."""
    body = {"shown": list(typed), **{f"p.{name}": value for name, value in typed.items()}, **others}
    return gm.pages().post(f"/c/{gm.campaign}/own-rules/{path}", body)


FOG = {"head.name": "Fog", "rule.amount": "-20", "rule.actions": ["chill.test"]}


def test_a_modifiers_odds_show_before_and_after_and_nothing_is_saved_until_it_is_sent(gm, hero):
    preview = send(gm, "modifier/?preview", FOG | {"rule.when": "Willpower < 20"})
    failure = next(row[1:] for row in preview.context["trial"]["rows"] if row[0] == "failure")
    assert list(map(str, failure)) == ["44", "62"]
    assert "it does not apply" in preview.text
    assert gm.pieces("table.modifier") == []
    assert send(gm, "modifier/", FOG).status_code == 204
    assert gm.pieces("table.modifier")[0]["data"]["amount"] == "-20"


@pytest.mark.parametrize(
    ("formula", "fault"),
    [("2 + Luk", "Column 5: No trait or gauge"), ("2 +", "Column 4"), ("1d6", "Column 2: No dice")],
)
def test_a_bad_formula_is_blamed_at_its_column_and_stays_as_typed(gm, formula, fault):
    answer = send(gm, "modifier/", FOG | {"rule.amount": formula})
    assert (answer.status_code, fault in answer.text, f'value="{formula}"' in answer.text) == (422, True, True)


def test_editing_a_trigger_keeps_the_effects_that_are_not_removed(gm):
    effects = [{"do": "say", "text": "One"}, {"do": "say", "text": "Two"}]
    rule = gm.add("table.trigger", "Echo", effects=effects)
    typed = {
        "head.name": "Echo",
        "effect0.do": "say",
        "effect0.text": "One",
        "effect1.do": "say",
        "effect1.text": "Two",
    }
    removed = send(gm, f"trigger/{rule}/", typed, effect=["0", "1"], remove="0")
    assert [each["key"] for each in removed.context["effects"]] == [1]
    assert gm.sheet(rule)["effects"] == effects
    saved = send(gm, f"trigger/{rule}/", typed, effect=["1"])
    assert saved.status_code == 204, saved.text
    assert gm.sheet(rule)["effects"] == effects[1:]


@pytest.mark.parametrize("path", ["rules/", "reference/chill/", "do/chill.test/"])
def test_a_rule_shows_as_text_where_it_bears_unless_it_is_hidden(gm, alice, hero, path):
    gm.add("table.written_rule", "Manners", text="<b>Ask</b> first.", actions=["chill.test"])
    gm.add("table.written_rule", "Twist", text="The butler.", actions=["chill.test"], hidden=True)
    html = alice.pages().get(f"/c/{gm.campaign}/{path}").text
    assert ("&lt;b&gt;Ask&lt;/b&gt; first." in html, "butler" in html, "butler" in get(gm, path)) == (True, False, True)


def test_a_rule_that_is_switched_off_leaves_the_reference_and_the_dialogs(gm, alice, hero):
    fog = gm.add("table.modifier", "Fog", actions=["chill.test"], amount="-20", optional=True)
    assert ("Fog" in get(alice, "do/chill.test/"), "Fog" in get(alice, "do/chill.attack/")) == (True, False)
    gm.edit(fog, enabled=False)
    assert "Fog" not in get(alice, "do/chill.test/")
    assert 'id="own-rules"' not in get(alice, "reference/chill/")


def test_a_gauge_is_on_paper_filled_or_blank(gm, alice, hero):
    gm.add("table.gauge", "Sanity", start="7", most="9")
    assert "7 / 9" in get(alice, f"print/sheet/{hero}/")
    assert "Sanity" in get(alice, "print/blank/chill.character/")


def test_a_trigger_on_any_roll_shows_its_outcomes_so_that_saving_keeps_them(gm):
    rule = gm.add("table.trigger", "Echo", outcomes=["failure"], effects=[{"do": "say", "text": "One"}])
    assert 'name="p.rule.outcomes" value="failure" checked' in get(gm, f"own-rules/trigger/{rule}/")


def test_a_text_survives_a_look_at_another_kind_of_effect(gm):
    away = send(gm, "trigger/?preview", {"effect0.do": "draw", "effect0.text": "A scream"}, effect=["0"])
    back = send(gm, "trigger/?preview", {"effect0.do": "say"}, effect=["0"], **away.context["effects"][0]["held"])
    assert "A scream</textarea>" in back.text
