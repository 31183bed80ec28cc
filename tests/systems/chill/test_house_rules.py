"""The book's figures, the skill list, and the rolls that a table's own rules hang on."""

from fractions import Fraction

import pytest

from campaigns.log.wording import as_text
from config.testing.seats import reason


def book(gm, **chapters):
    gm.house_rules("chill", book=chapters)


def skills(gm, text):
    book(gm, traits={"skills": text})


def failures(odds):
    return (Fraction(odds["failure"]) + Fraction(odds["fiasco"])) * 100


def target_of(seat, actor, trait):
    return seat.act("chill.test", actor=actor, trait=trait, dice=[100])["result"]["target_number"]


@pytest.mark.parametrize(
    ("figures", "die", "degree"),
    [
        ({"major_success": 20}, 14, "major"),
        ({"major_success": 20}, 15, "minor"),
        ({"always_fails": 60}, 61, "failure"),
        ({"always_fails": 60}, 66, "failure"),
        ({"always_fails": 60}, 77, "fiasco"),
    ],
)
def test_a_degree_follows_the_tables_thresholds(gm, alice, envoy, figures, die, degree):
    book(gm, rolls=figures)
    assert alice.act("chill.test", actor=envoy, trait="agility", dice=[die])["result"]["degree"] == degree


def test_the_odds_follow_them_too_and_a_double_over_the_target_is_never_colossal(gm, alice, envoy):
    gm.house_rules("chill", double_on_target_is_colossal=True, book={"rolls": {"always_succeeds": 15}})
    odds = alice.odds("chill.test", actor=envoy, trait="sense_unknown")
    assert [Fraction(odds.get(degree, 0)) * 100 for degree in ("colossal", "major", "minor")] == [0, 5, 10]


def test_a_boost_adds_the_tables_figure_and_says_so(gm, alice, envoy, pool):
    book(gm, tokens={"boost": 25})
    roll = alice.act("chill.test", actor=envoy, trait="agility", dice=[94], keep=False)["pending"]
    boosted = alice.act("chill.boost", roll=roll)
    assert (boosted["result"]["target_number"], boosted["result"]["degree"]) == (95, "minor")
    assert "Nadia adds 25 to the target number." in boosted["text"]


def test_an_entry_from_before_the_figure_could_change_still_reads():
    assert as_text({"code": "chill.boosts", "values": {"name": "Nadia"}}) == "Nadia adds 10 to the target number."


def test_a_roll_turns_as_many_tokens_as_the_table_says(gm, alice, envoy, pool):
    book(gm, tokens={"won": {"colossal": 2}})
    alice.act("chill.test", actor=envoy, trait="agility", dice=[11])
    assert pool() == (4, 0)


@pytest.mark.parametrize(("price", "left"), [(0, (2, 2)), (2, (0, 4))])
def test_things_cost_what_the_table_says(gm, alice, envoy, pool, price, left):
    book(gm, tokens={"prices": {"sense": price, "art": price, "setback": price}})
    alice.act("chill.sense", actor=envoy)
    assert pool() == left
    gm.act("chill.setback")
    assert pool() == (2, 2)
    alice.edit(envoy, disciplines=[{"name": "Ward"}])
    alice.act("chill.use_discipline", actor=envoy, discipline="Ward")
    assert pool() == left


def test_harm_follows_the_tables_figures(gm, alice, envoy, thug, pool):
    harm = {"injuries": {"serious": {"loss": 7, "penalty": 3}}, "thresholds": {"bleeds_each_round": "serious"}}
    book(gm, combat={"bare_hands": "minor", "attack": {"minor": 1}}, harm=harm | {"blood_loss": 2})
    pool(0, 0)
    blow = gm.act("chill.attack", actor=thug, target=envoy, dice=[20])
    assert blow["result"]["injury"] == "serious"
    assert "loses 2 stamina every round" in blow["text"]
    gm.act("chill.pass_round")
    assert gm.sheet(envoy)["stamina_lost"] == 9
    assert target_of(alice, envoy, "agility") == 67


def test_a_resolve_test_follows_the_tables_figures(gm, alice, envoy, pool):
    book(gm, resolve={"attribute": "agility", "outcomes": {"minor": {"trauma_steps": 1}}})
    pool(0, 0)
    result = alice.act("chill.resolve", actor=envoy, kind="terror", trauma="minor", dice=[69])["result"]
    assert (result["target_number"], result["trauma"]) == (70, "serious")


def test_a_new_sheet_starts_from_the_tables_figures(gm):
    book(gm, traits={"typical_rating": 40, "sense_unknown": 50, "untrained": 25})
    hero = gm.add("chill.character", "Io", attributes={"agility": 80})
    assert (gm.sheet(hero)["attributes"]["focus"], gm.sheet(hero)["sense_unknown"]) == (40, 20)
    assert target_of(gm, hero, "movement") == 20


def test_a_tables_own_skill_is_trained_specialised_and_rolled(gm, alice, envoy):
    skills(gm, "Corps à corps\nOccultisme : Volonté")
    assert target_of(alice, envoy, "occultisme") == 30
    alice.edit(envoy, trained=["OCCULTISME"], specialisations=[{"name": "Runes", "skill": "Occultisme", "bonus": 15}])
    assert alice.sheet(envoy)["trained"] == ["Occultisme"]
    assert (target_of(alice, envoy, "Occultisme"), target_of(alice, envoy, "Runes")) == (60, 75)
    assert alice.act("table.roll", actor=envoy, expression="d2 + Occultisme", dice=[1])["result"]["total"] == 61


def test_a_renamed_skill_keeps_its_training_and_its_part_in_the_rules(gm, alice, envoy, thug):
    skills(gm, "Brawl: Agility = Close combat")
    assert (target_of(alice, envoy, "Brawl"), target_of(alice, envoy, "Boxe française")) == (70, 100)
    assert "Brawl 70" in alice.act("chill.attack", actor=envoy, target=thug, dice=[100])["text"]


def test_a_skill_that_leaves_the_list_loses_nothing_and_cannot_be_newly_taken(gm, alice, envoy, friend):
    skills(gm, "Occultism: Focus")
    alice.edit(envoy, trained=["Occultism"], specialisations=[{"name": "Runes", "skill": "Occultism"}])
    skills(gm, "Driving: Reflexes")
    warning = "Runes adds to “Occultism”, which is no longer one of this table's skills."
    assert alice.edit(envoy, concept="Scholar")["warnings"] == [warning]
    refused = gm.send("PATCH", f"pieces/{friend}/", {"data": {"trained": ["Occultism"]}})
    assert reason(refused) == "422 data.trained.0: “Occultism” is not one of this table's skills: Driving."
    skills(gm, "Occultism: Focus")
    assert target_of(alice, envoy, "Runes") == 65


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Movement\nOccultism", "Line 2: after “Occultism” and a colon, write one of these: Agility, Strength"),
        ("Movement\nMouvement", "Line 2: “Mouvement” is already on line 1."),
        ("Volonté: Focus", "Line 1: a skill cannot have the name of an attribute."),
    ],
)
def test_a_list_that_cannot_be_read_names_its_line(gm, text, fault):
    assert fault in reason(gm.send("PATCH", "", {"options": {"chill": {"book": {"traits": {"skills": text}}}}}))


def test_sheets_paper_dialogs_and_the_reference_follow(gm, alice, envoy):
    book(gm, traits={"skills": "Occultism: Focus"}, harm={"injuries": {"minor": {"loss": 13}}}, tokens={"boost": 17})
    for path in (f"sheets/{envoy}/", f"print/sheet/{envoy}/", "reference/chill/"):
        page = alice.pages().get(f"/c/{alice.campaign}/{path}").text
        assert ("Occultism" in page, "−13" in page, "Fieldcraft" in page) == (True, True, False), path
    assert "+17 before the roll" in alice.pages().get(f"/c/{alice.campaign}/do/chill.test/").text


@pytest.mark.parametrize(
    ("action", "params"),
    [
        ("test", {"trait": "willpower"}),
        ("resolve", {"kind": "terror", "trauma": "minor"}),
        ("surprise", {}),
        ("react", {}),
        ("attack", {"target": "thug"}),
        ("first_aid", {"target": "thug"}),
        ("use_discipline", {"discipline": "Ward"}),
    ],
)
def test_every_roll_takes_modifiers_in_its_odds_and_its_throw_and_fires_triggers(gm, envoy, thug, action, params):
    gm.edit(envoy, disciplines=[{"name": "Ward", "trait": "focus"}])
    gm.edit(thug, injuries=["major"])
    action, params = f"chill.{action}", {"actor": envoy} | params | ({"target": thug} if "target" in params else {})
    before = failures(gm.odds(action, **params))
    gm.add("table.modifier", "Fog", actions=[action], amount="-20")
    gm.add("table.trigger", "Jinx", actions=[action], outcomes=["fiasco"], effects=[{"do": "say", "text": "Woe!"}])
    assert failures(gm.odds(action, **params)) == before + 20
    text = gm.act(action, dice=[99], **params)["text"]
    assert ("− Fog 20" in text, "Woe!" in text) == (True, True)


def test_a_trigger_waits_for_the_degree_that_stands(gm, alice, envoy, pool):
    gm.add("table.trigger", "Jinx", outcomes=["failure"], effects=[{"do": "say", "text": "Woe!"}])
    first = alice.act("chill.test", actor=envoy, trait="agility", dice=[75], keep=False)
    assert "Woe!" not in first["text"] + alice.act("chill.boost", roll=first["pending"])["text"]
    second = alice.act("chill.test", actor=envoy, trait="agility", dice=[75], keep=False)
    assert "Woe!" in alice.act("chill.keep", roll=second["pending"])["text"]


def test_each_side_of_a_simultaneous_action_has_its_own_rules(gm, envoy, thug, pool):
    pool(0, 0)
    gm.add("table.modifier", "Slow", actions=["chill.defend"], amount="-1000")
    drain = {"do": "adjust", "on": "target", "field": "willpower_lost", "by": "3"}
    gm.add("table.trigger", "Humbled", actions=["chill.opposed"], outcomes=["actor"], effects=[drain])
    params = {"actor": envoy, "trait": "agility", "opponent": thug, "opponent_trait": "agility"}
    assert gm.odds("chill.opposed", **params)["opponent"] == "3/1000"  # a 01, against any of 30 failures
    gm.act("chill.opposed", dice=[60, 2], **params)
    assert gm.sheet(thug)["willpower_lost"] == 3


def test_a_modifier_for_an_attribute_is_for_what_derives_from_it(gm, alice, envoy):
    gm.add("table.modifier", "Winded", actions=["chill.test"], trait="stamina", amount="-5")
    assert [target_of(alice, envoy, trait) for trait in ("Boxe française", "agility")] == [85, 70]
