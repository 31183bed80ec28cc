import pytest


@pytest.fixture
def systems():
    return ["space_aces"]


@pytest.fixture
def adept(gm, alice):
    return gm.add("space_aces.adept", "Maëlle", owner=alice)


def ask(seat, adept, rating="control"):
    return seat.act("table.ask_raise", actor=adept, group="gifts", rating=rating, keep=False)["pending"]


def test_a_table_that_awards_none_sees_none(gm, alice, adept):
    assert 'id="experience"' not in alice.page(f"sheets/{adept}/")
    gm.act("table.award_xp", points=3, reason="<The crypt>")
    page = alice.page(f"sheets/{adept}/")
    assert 'id="experience"' in page
    assert "&lt;The crypt&gt;" in page


def test_an_award_to_all_goes_to_the_players_characters_alone(gm, alice, bob, adept):
    other, foe = gm.add("space_aces.adept", "Ilo", owner=bob), gm.add("space_aces.adept", "Foe")
    gm.act("table.award_xp", points=5)
    gm.act("table.award_xp", characters=[other, other], points=-8)
    assert [gm.sheet(each)["xp"] for each in (adept, other, foe)] == [5, 0, 0]
    assert [entry["points"] for entry in gm.sheet(other)["xp_history"]] == [5, -5]


def test_experience_is_the_gms_to_give(alice, adept):
    assert alice.refusal("table.award_xp", points=5).startswith("403")
    assert alice.send("PATCH", f"pieces/{adept}/", {"data": {"xp": 99}}).status_code == 403
    assert alice.refusal("table.adjust", piece=adept, field="xp", by=9).startswith("403")


def test_a_raise_is_paid_once_the_gm_agrees_at_the_price_that_was_asked(gm, alice, adept):
    gm.act("table.award_xp", points=12)
    request = ask(alice, adept)
    assert (gm.sheet(adept)["xp"], gm.sheet(adept)["domains"]) == (12, ["detection"])
    assert alice.refusal("table.grant_raise", roll=request).startswith("403")
    gm.house_rules("space_aces", book={"adepts": {"prices": {"domain": 11}}})
    granted = gm.act("table.grant_raise", roll=request)
    assert (gm.sheet(adept)["xp"], gm.sheet(adept)["domains"]) == (2, ["detection", "control"])
    assert gm.attempt("table.grant_raise", roll=request).status_code in (404, 409)
    assert gm.undo(granted).status_code == 201
    assert (gm.sheet(adept)["xp"], gm.sheet(adept)["domains"]) == (12, ["detection"])


def test_what_is_asked_for_counts_as_spent(gm, alice, adept):
    gm.act("table.award_xp", points=12)
    ask(alice, adept)
    again = {"actor": adept, "group": "gifts"}
    assert alice.refusal("table.ask_raise", rating="control", **again) == "409 This raise already waits for the GM."
    assert (
        alice.refusal("table.ask_raise", rating="concentration", **again)
        == "409 This takes 3 XP, and Maëlle has 2 to spend."
    )


def test_a_declined_raise_costs_nothing(gm, alice, adept):
    gm.act("table.award_xp", points=10)
    assert "keeps the experience" in gm.act("table.keep", roll=ask(alice, adept))["text"]
    assert (gm.sheet(adept)["xp"], gm.offers()) == (10, [])


def test_a_raise_waits_while_play_goes_on(gm, alice, adept):
    gm.act("table.award_xp", points=10)
    request = ask(alice, adept)
    alice.act("space_aces.meditate", actor=adept)
    gm.act("table.end_scene")
    gm.act("table.start_night")
    assert [offer["roll"] for offer in gm.offers()] == [request]


def test_a_raise_that_no_longer_fits_is_withdrawn(gm, alice, adept):
    gm.act("table.award_xp", points=10)
    ask(alice, adept)
    gm.act("table.award_xp", points=-1)
    assert gm.offers() == []
    assert "no longer fits" in alice.events()[-1]["text"]
