import pytest
from django.utils import translation

from campaigns.log.wording import as_text
from tests.log_cards import cards
from tests.systems.skull_and_bones.shorthands import hurt

ANA = {"name": {"name": "Ana"}}
REBUKE = {"name": "Rebuke", "effect": "It flees for X actions.", "actions": 1, "animus": None}


@pytest.mark.parametrize(
    ("code", "values", "french"),
    [
        ("sinks", {"actions": 1}, "Ana agonise : il lui reste 1 action à vivre."),
        ("sinks", {"actions": 3}, "Ana agonise : il lui reste 3 actions à vivre."),
        ("faints", {"die": {"face": [6, 1, ""]}}, "Ana s’évanouit : il lui reste 1 action à vivre."),
        ("faints", {"die": {"face": [6, 4, ""]}}, "Ana s’évanouit : il lui reste 4 actions à vivre."),
        ("reloading", {"actions": 1}, "Ana doit encore recharger pendant 1 action."),
        ("still_casting", {"actions": 2}, "Ana doit encore se concentrer pendant 2 actions."),
        ("recovers", {"points": 0}, "Ana ne récupère rien cette fois."),
        ("recovers", {"points": 1}, "Ana récupère 1 point."),
    ],
)
def test_a_stored_line_agrees_with_its_own_figure(code, values, french):
    with translation.override("fr"):
        worded = as_text({"code": f"skull_and_bones.{code}", "values": ANA | values})
    assert worded.replace("\xa0", " ") == french


def test_a_rest_says_how_long_healing_takes_and_tells_only_of_the_wounded(gm, doc, friend):
    hurt(gm, doc, active=1)
    assert "every 24 h, or every 12 h with nursing" in gm.dialog("rest", targets=[doc], hours=1)
    gm.do("rest", targets=[doc, friend], hours=1)
    gm.do("rest", targets=[doc, friend], hours=23)
    assert [card.lines for card in cards(gm)[:2]] == [
        ["23 hours of rest go by for Léonie and Gaspard.", "Léonie recovers 1 point."],
        ["1 hour of rest goes by for Léonie and Gaspard.", "Léonie recovers nothing this time."],
    ]


def test_a_resisted_power_is_a_card_of_five_lines_that_gives_its_x(gm, alice, doc, soldier):
    gm.edit(doc, powers=[REBUKE | {"attribute": "mental", "resisted_by": "mental"}])
    assert "It flees for X actions. (X = 2)" in alice.dialog("cast", actor=doc, power="Rebuke", x=2)
    gm.do("cast", actor=doc, power="Rebuke", x=2, target=soldier, dice=[6, 4, 4])
    assert cards(alice)[0].lines == [
        "Léonie casts Rebuke.",
        "It flees for X actions. (X = 2)",
        "Léonie: 6 → 2 successes",
        "Soldier: 4 4 → 0 successes",
        "Léonie prevails.",
    ]


def test_orders_with_no_target_ask_for_one(alice, doc, soldier, declare):
    declare(offensive=[doc], defensive=[soldier])
    assert alice.refusal("orders", actor=doc) == "422 targets: Choose whom to attack."


def test_each_part_of_a_split_pool_names_its_target(gm, alice, doc, soldier, declare):
    sentry = gm.make("Sentry")
    declare(offensive=[doc], defensive=[soldier, sentry])
    gm.hold("orders", actor=doc, targets=[soldier, sentry], weapon="Sabre", dice=[1, 1, 1, 1, 4, 4, 4, 4])
    first, second = (offer["text"] for offer in alice.offers())
    assert ("These dice are against Soldier." in first, "These dice are against Sentry." in second) == (True, True)


def test_stances_are_explained_once_then_the_prompt_tells_what_the_last_round_did(gm, alice, doc, soldier):
    gm.hold("start_fight")
    assert "Offensive lets you strike or act." in alice.offers()[0]["text"]
    gm.hold("choose_stance", actors=[soldier], stance="offensive")
    gm.do("choose_stance", actors=[doc], stance="defensive", dice=[4, 4, 4, 5, 4, 4])
    assert alice.offers()[0]["text"] == "Last round, you took 1 damage.\nRound 2. Léonie, choose a stance in secret."
    assert alice.do("reshare", actor=doc, spread={"social": 1})["text"] == (
        "Léonie shares the wounds differently: Social −1."
    )


def test_only_those_who_stand_on_the_same_side_can_share_an_npcs_orders(gm, doc, soldier):
    _comrade, turncoat, fallen = (gm.make(name) for name in ("Comrade", "Turncoat", "Fallen"))
    gm.hold("start_fight")
    gm.hold("change_sides", actor=turncoat)
    gm.edit(fallen, dead=True)
    sharers = gm.dialog("orders", actor=soldier).partition("Others who attack")[2].partition("</fieldset>")[0]
    assert [name for name in ("Comrade", "Turncoat", "Fallen") if name in sharers] == ["Comrade"]


def test_a_privation_that_does_no_harm_yet_gives_no_figure(gm, doc):
    event = gm.do("deprive", targets=[doc], want="thirst", duration=2)
    assert event["text"] == "Léonie goes without water, unharmed so far."


def test_a_demon_with_one_name_does_not_take_its_own_shape(gm, demon):
    told = [gm.do("change_form", actor=demon)["text"] for _each in range(2)]
    assert told == ["Fiend takes human form.", "Fiend sheds its human form."]


def test_the_french_reference_has_a_decimal_comma(alice):
    assert "2,5 m ×2" in alice.page("reference/skull_and_bones/", "fr")
