import pytest


@pytest.fixture
def systems():
    return ["space_aces"]


@pytest.fixture
def adept(alice):
    return alice.act("table.start_character", kind="space_aces.adept", name="Maëlle")["result"]["piece"]


def gifts(seat, adept):
    answer = seat.ok("POST", "queries/table.growth/", {"params": {"character": adept}})
    return answer["steps"][1]["groups"][0]


def rate(seat, adept, rating, by):
    return seat.act("table.rate", actor=adept, group="gifts", rating=rating, by=by)


def test_what_is_left_to_spend_follows_each_choice_and_the_house_rules(gm, alice, adept):
    assert (gifts(alice, adept)["budget"], gifts(alice, adept)["spent"]) == (4, 2)
    rate(alice, adept, "CONTRÔLE", 1)
    rate(alice, adept, "concentration", -3)
    assert gifts(alice, adept)["spent"] == 1
    gm.house_rules("space_aces", book={"adepts": {"points": 9}})
    assert gifts(alice, adept)["budget"] == 9


def test_the_steps_are_resumed_where_they_were_left(alice, adept):
    alice.act("table.open_step", actor=adept, step=1)
    assert "Sensing what is out of sight" in alice.page(f"sheets/{adept}/")
    alice.act("table.open_step", actor=adept, step=50)
    assert "Ready to play" in alice.page(f"sheets/{adept}/")


def test_other_players_read_nothing_until_the_character_is_ready(alice, bob, adept):
    rate(alice, adept, "concentration", 1)
    assert "max_concentration" not in bob.sheet(adept)
    assert not [event for event in bob.events() if event["action"] == "table.rate"]
    assert bob.send("POST", "queries/table.growth/", {"params": {"character": adept}}).status_code == 403
    alice.act("table.finish_character", actor=adept)
    assert bob.sheet(adept)["max_concentration"] == 11


def test_going_over_is_allowed_and_the_gm_sees_it_until_they_accept(gm, alice, bob, adept):
    rate(alice, adept, "concentration", 5)
    assert "3 over the budget for Gifts" in alice.act("table.finish_character", actor=adept)["text"]
    assert "budget" not in bob.events()[-1]["text"]
    assert "3 over the budget" in gm.page(f"sheets/{adept}/")
    assert alice.refusal("table.accept_character", character=adept).startswith("403")
    gm.act("table.accept_character", character=adept)
    assert "Accept as they are" not in gm.page(f"sheets/{adept}/")


def test_the_budget_holds_for_a_sheet_that_is_filled_in_by_hand(gm, alice, adept):
    alice.act("table.finish_character", actor=adept, skip=True)
    assert "Accept as they are" not in gm.page(f"sheets/{adept}/")
    alice.edit(adept, max_concentration=30)
    assert "18 over the budget" in gm.page(f"sheets/{adept}/")


def test_a_player_cannot_lift_their_own_budget(alice, adept):
    assert alice.send("PATCH", f"pieces/{adept}/", {"data": {"budgeted": False}}).status_code == 403


@pytest.mark.parametrize(
    ("params", "refusal"),
    [
        ({"group": "spells", "rating": "control"}, "422 group: Choose one of: gifts."),
        ({"group": "gifts", "rating": "Flight"}, "422 rating: Choose one of: Detection, Control, Alteration"),
        ({"group": "gifts", "rating": "control", "by": -1}, "409 Control can go no further."),
    ],
)
def test_a_rating_that_cannot_move_says_why(alice, adept, params, refusal):
    assert alice.refusal("table.rate", actor=adept, **params).startswith(refusal)


def test_nobody_else_makes_a_players_character(bob, adept):
    assert bob.refusal("table.rate", actor=adept, group="gifts", rating="control").startswith("403")
    assert bob.refusal("table.finish_character", actor=adept).startswith("403")
