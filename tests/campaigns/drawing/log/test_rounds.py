import pytest
from selectolax.lexbor import LexborHTMLParser

from campaigns.drawing.recent import LENGTH
from tests.log_cards import rounds

FIRST_ROUND = ["Round 1 in brief", "Thug → Nadia Serious injury", "1 attack does no harm."]


@pytest.fixture
def systems():
    return ["chill"]


@pytest.fixture
def nadia(gm, alice):
    return gm.add("chill.character", "Nadia", owner=alice)


@pytest.fixture
def thug(gm):
    return gm.add("chill.character", "Thug")


@pytest.fixture
def strike(gm, nadia, thug):
    gm.act("chill.start_fight", fighters=[nadia, thug])
    usual = {"actor": thug, "target": nadia, "trait": "agility", "injury": "minor"}
    return lambda face, **params: gm.act("chill.attack", dice=[face], **usual | params)


def end_the_round(gm):
    while "Round" not in (event := gm.act("chill.next_turn"))["text"]:
        pass
    return event


def in_sight(seat):
    page = LexborHTMLParser(seat.page(""))
    return [" ".join(card.css_first("p").text().split()) for card in page.css("#log > .entry:not(.edit)")]


def test_a_round_is_summed_up_once_it_is_over_and_its_attacks_fold_into_it(gm, bob, strike):
    strike(20), strike(90)
    assert (rounds(bob), in_sight(bob)[:2]) == ([], ["Thug attacks Nadia."] * 2)
    end_the_round(gm)
    assert rounds(bob) == rounds(bob, path="journal/") == [FIRST_ROUND]
    assert in_sight(bob) == ["Round 2.", "Round 1 in brief", "A fight breaks out."]
    assert LexborHTMLParser(gm.page("")).css_first(".round .rolls").text().count("Thug attacks Nadia.") == 2
    assert rounds(bob, "fr")[0][:2] == ["Round 1 en bref", "Thug → Nadia Blessure grave"]


def test_the_end_of_the_fight_sums_up_its_last_round_with_those_who_fell(gm, bob, nadia, thug, strike):
    end_the_round(gm)
    strike(20, actor=nadia, target=thug, injury="lethal")
    gm.act("chill.end_fight")
    assert rounds(bob) == [["Round 2 in brief", "Nadia → Thug Lethal injury", "Thug dies."]]


def test_words_other_rolls_and_starred_attacks_stay_in_sight(gm, alice, nadia, strike):
    gm.ok("PUT", f"events/{strike(20)['seq']}/star/")
    alice.act("table.say", text="Ouch!")
    alice.act("chill.test", actor=nadia, trait="agility", dice=[10])
    strike(90)
    end_the_round(gm)
    _next, _summary, test, speech, starred, _start = in_sight(alice)
    assert (test, "Ouch!" in speech, starred) == ("Nadia tests Agility.", True, "Thug attacks Nadia.")
    assert rounds(alice) == [FIRST_ROUND]


def test_an_attack_that_the_next_round_settles_counts_in_its_own(gm, bob, strike):
    gm.act("chill.next_turn")
    assert strike(54, keep=False)["pending"]
    end_the_round(gm)
    assert rounds(bob) == [["Round 1 in brief", "1 attack does no harm."]]


def test_a_round_longer_than_the_log_is_summed_up_whole_and_links_to_its_rolls(gm, bob, strike):
    strike(20), strike(90)
    for number in range(LENGTH + 20):
        bob.act("table.say", text=f"Line {number}")
    ended = end_the_round(gm)["seq"]
    assert rounds(bob) == [FIRST_ROUND]
    link = LexborHTMLParser(bob.page("")).css_first(".round .older a").attributes["href"]
    assert link.endswith(f"journal/?before={ended + 1}")
    assert "Thug attacks Nadia." in LexborHTMLParser(bob.page(link[link.index("journal") :])).css_first(".rolls").text()


def test_an_undo_takes_a_blow_out_of_the_summary_or_the_summary_away(gm, bob, strike):
    strike(20)
    miss, ending = strike(90), end_the_round(gm)
    assert rounds(bob) == [FIRST_ROUND]
    assert gm.undo(miss).status_code == 201
    assert rounds(bob) == [FIRST_ROUND[:2]]
    assert gm.undo(ending).status_code == 201
    assert rounds(bob) == []


def test_a_hidden_attacker_is_in_the_gms_summary_alone(gm, alice, strike):
    strike(20, actor=gm.add("chill.character", "Zzyzx", hidden=True))
    end_the_round(gm)
    assert rounds(gm)[0][1] == "Zzyzx → Nadia Serious injury"
    assert (rounds(alice), "Zzyzx" in alice.page("")) == ([], False)


def test_a_name_stays_text(gm, nadia, strike):
    gm.ok("PATCH", f"pieces/{nadia}/", {"name": "<i>{x}</i>"})
    strike(20)
    end_the_round(gm)
    assert rounds(gm)[0][1] == "Thug → <i>{x}</i> Serious injury"


def test_a_filtered_journal_shows_the_rolls_themselves(gm, nadia, strike):
    strike(20)
    end_the_round(gm)
    assert rounds(gm, path="journal/?q=round") == rounds(gm, path="journal/?kind=roll") == []
