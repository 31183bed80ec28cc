import pytest

from campaigns.drawing.awaited import at_seats
from campaigns.models import Member


def counts(*seats):
    return [seat.ok("GET", "")["waiting"] for seat in seats]


def test_each_counts_only_what_is_their_own(gm, alice, bob, spectator, hero, npc):
    gm.act("table.ask", action="chill.test", params={"trait": "focus"}, secret=True)
    alice.act("chill.test", actor=hero, trait="agility", dice=[55], keep=False)
    assert counts(gm, alice, bob, spectator) == [0, 2, 0, 0]
    gm.act("table.ask", action="chill.test", params={"trait": "focus"}, actors=[npc])
    assert counts(gm, alice, bob, spectator) == [1, 2, 0, 0]
    assert alice.ok("GET", "/campaigns/")["results"][0]["waiting"] == 2
    assert "2 things wait for you" in alice.pages().get("/").text
    assert "for you" not in bob.pages().get("/").text


@pytest.mark.parametrize("systems", [["chill"], ["cortex"], ["arcane"], ["homebrew"]])
def test_a_turn_is_its_players_or_else_the_gms(gm, alice, bob, systems):
    [system] = systems
    hero, foe = gm.add(f"{system}.character", "Nadia", owner=alice), gm.add(f"{system}.character", "Thug")
    gm.act(f"{system}.start_fight", fighters=[hero, foe])
    seen = set()
    for _turn in range(3):
        acting = [each["id"] for each in gm.pieces(f"{system}.fight")[0]["derived"]["turns"] if each["acting"]]
        assert counts(gm, alice, bob) == [foe in acting, hero in acting, 0]
        seen.update(acting)
        gm.act(f"{system}.next_turn")
    assert seen == {hero, foe}


def test_thirty_campaigns_cost_one_query_and_more_only_where_something_waits(gm, hero, django_assert_max_num_queries):
    for _campaign in range(29):
        gm.open(["chill"])
    gm.act("table.ask", action="chill.test", params={"trait": "focus"})
    seats = list(Member.objects.filter(user=gm.member().user).select_related("campaign"))
    for most in (4, 0):
        with django_assert_max_num_queries(most):
            assert len(at_seats(seats)) == 30
