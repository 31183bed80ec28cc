"""Opposed rolls, what a gauge buys, damage and the turn order."""

import pytest

from systems.resolver import Steps
from tests.log_cards import cards, rounds
from tests.systems.homebrew.games import ACTION, TRAITS

BLOWS = [
    {"name": "Coup dur", "when": "total >= 10", "damage": "d6 + margin"},
    {"name": "Touché", "when": "total >= 7", "damage": "2"},
    {"name": "Raté"},
]
SPENDS = [
    {"name": "Relance", "gauge": "Chance"},
    {"name": "Forcer", "gauge": "Chance", "cost": 2, "step": "total", "bonus": 2},
]
ATTACK = ACTION | {"name": "Attaque", "outcomes": BLOWS, "harms": "Santé"}
DOSES = [("Coup", "6"), ("Soin", "-2")]


@pytest.fixture
def gauges(gm, old_port):
    return {
        name: gm.add("table.gauge", name, start=start, most=start) for name, start in (("Santé", "6"), ("Chance", "3"))
    }


@pytest.fixture
def ben(gm, bob, old_port):
    return gm.add("homebrew.character", "Ben", owner=bob, traits={"Ruse": 4})


@pytest.fixture
def play(gm, gauges):
    return lambda *rolls, **game: gm.house_rules("homebrew", rolls=list(rolls), **game)


@pytest.fixture
def level(gm, gauges):
    return lambda piece, gauge: gm.sheet(piece)["gauges"][gauges[gauge]]


def labels(seat):
    return [choice["label"] for offer in seat.offers() for choice in offer["actions"] if choice["label"] != "Keep"]


def test_damage_comes_off_the_targets_gauge_and_fells_them_at_its_lowest(gm, alice, ana, ben, play, level):
    play(ATTACK)
    attack = {"actor": ana, "roll": "Attaque", "trait": "Cran", "target": ben}
    assert alice.act("homebrew.roll", **attack, dice=[2, 2])["result"]["damage"] == 2
    assert (level(ben, "Santé"), gm.sheet(ben)["condition"]) == (4, "fit")
    blow = alice.act("homebrew.roll", **attack, dice=[6, 6, 5])
    assert blow["text"].endswith("Ben takes 5 damage, from a roll of 5.\nBen · Santé: 4 → 0\nBen is out of action.")
    assert gm.undo(blow).status_code == 201
    assert (level(ben, "Santé"), gm.sheet(ben)["out"]) == (4, False)


def test_negative_damage_heals_and_brings_back_into_action(gm, alice, ana, gauges, play, level):
    play({"name": "Soin", "harms": "Santé", "outcomes": [{"name": "Soigné", "damage": "-d4"}]})
    gm.edit(ana, out=True, gauges={gauges["Santé"]: 0})
    alice.act("homebrew.roll", actor=ana, roll="Soin", target=ana, dice=[3])
    assert (level(ana, "Santé"), gm.sheet(ana)["out"]) == (3, False)


def test_a_gauge_that_takes_damage_fells_and_raises_when_moved_by_hand(gm, alice, ana, gauges, play):
    play(ATTACK)
    health, luck = (f"gauges.{gauges[name]}" for name in ("Santé", "Chance"))
    alice.act("table.adjust", piece=ana, field=luck, by=-3)
    assert not gm.sheet(ana)["out"]
    alice.act("table.adjust", piece=ana, field=health, by=-6)
    assert gm.sheet(ana)["out"]
    healing = alice.act("table.adjust", piece=ana, field=health, by=1)
    assert not gm.sheet(ana)["out"]
    gm.undo(healing)
    assert gm.sheet(ana)["out"]


def test_someone_put_out_of_action_for_another_reason_stays_so_when_healed(gm, ana, gauges, play):
    play(ATTACK)
    gm.edit(ana, out=True, gauges={gauges["Santé"]: 3})
    gm.edit(ana, gauges={gauges["Santé"]: 4})
    assert gm.sheet(ana)["out"]


def test_a_roll_can_read_its_targets_figures_without_giving_them_away(gm, alice, ana, play):
    play(
        ATTACK
        | {"outcomes": [{"name": "Touché", "when": "total >= 4 + {cible Défense}", "damage": "2"}, {"name": "Raté"}]}
    )
    foe = gm.add("homebrew.character", "Douanier", traits={"Ruse": 3})
    attack = {"actor": ana, "roll": "Attaque", "trait": "Cran"}
    assert alice.refusal("homebrew.roll", **attack) == "422 target: This roll needs a target."
    assert gm.odds("homebrew.roll", **attack, target=foe)["Touché"] == "13/18"
    assert alice.send("POST", "odds/homebrew.roll/", {"params": attack | {"target": foe}}).status_code == 403
    told = alice.act("homebrew.roll", **attack, target=foe, dice=[3, 3])["text"]
    assert told.splitlines() == [
        "Ana rolls Attaque (Cran): 3 3 → Touché",
        "With Cran 3.",
        "jet 6, total 9, so total ≥ 4 + cible Défense.",
        "The target is Douanier.",
        "Douanier takes 2 damage.",
    ]
    assert "Against Douanier: Défense 5." in gm.events()[-1]["text"]


@pytest.mark.parametrize(
    ("settings", "answer", "winner", "health"),
    [
        ({}, [1, 2], "actor", 2),
        ({}, [3, 3], "target", 6),
        ({"ties": "nobody"}, [3, 3], "nobody", 6),
        ({"ties": "actor"}, [3, 3], "actor", 5),
        ({"lowest_wins": True}, [1, 2], "target", 6),
    ],
)
def test_an_opposed_roll_waits_for_its_answer_and_is_compared_on_its_step(
    gm, alice, ana, ben, play, level, settings, answer, winner, health
):
    play(ATTACK | {"compared": "total"} | settings)
    waiting = alice.act("homebrew.roll", actor=ana, roll="Attaque", trait="Cran", target=ben, dice=[3, 4])["pending"]
    assert level(ben, "Santé") == 6
    assert alice.refusal("homebrew.answer", roll=waiting) == "403 That choice is someone else's."
    dice = [*answer, 1] if winner == "actor" else answer
    result = gm.act("homebrew.answer", roll=waiting, trait="Ruse", dice=dice)["result"]
    assert (result["winner"], level(ben, "Santé")) == (winner, health)


def test_the_target_is_offered_the_trait_used_against_them_first(alice, bob, ana, ben, play):
    play(ATTACK | {"compared": "total", "answered_with": "Action"}, ACTION)
    alice.act("homebrew.roll", actor=ana, roll="Attaque", trait="Cran", target=ben, dice=[1, 1])
    assert labels(bob) == ["Cran 2", "Ruse 4", "More choices…"]
    assert bob.odds("homebrew.answer", roll=bob.offers()[0]["roll"], trait="Ruse")["Réussite"] == "13/18"
    assert bob.act("homebrew.answer", roll=bob.offers()[0]["roll"], dice=[4, 4])["result"]["answer"] == "Réussite"


def test_the_odds_of_an_opposed_roll_give_the_chance_of_winning(alice, ana, ben, play):
    play({**ACTION, "steps": [{"name": "total", "formula": "d4 + trait"}], "compared": "total"})
    params = {"actor": ana, "roll": "Action", "trait": "Cran", "target": ben}
    assert alice.ok("POST", "odds/homebrew.roll/", {"params": params})["text"].endswith("Chance of beating Ben: 62%.")


def test_a_hidden_attacker_is_not_named_to_their_target(gm, alice, ana, play, level):
    play(ATTACK | {"compared": "total"})
    lurker = gm.add("homebrew.character", "Zzyzx", hidden=True)
    waiting = gm.act("homebrew.roll", actor=lurker, roll="Attaque", target=ana, dice=[4, 4], keep=False)["pending"]
    assert alice.offers()[0]["text"] == "Ana is taken by surprise, and must answer with a roll of Attaque."
    alice.act("homebrew.answer", roll=waiting, dice=[1, 1])
    assert (level(ana, "Santé"), "Zzyzx" in str(alice.events())) == (4, False)


def test_a_bonus_says_what_it_would_give_and_is_paid_once(alice, ana, play, level):
    play(ACTION | {"spends": SPENDS})
    waiting = alice.act("homebrew.roll", actor=ana, roll="Action", dice=[2, 3], keep=False)["pending"]
    assert labels(alice) == ["Relance (1 Chance)", "Forcer (2 Chance) → Oui, mais"]
    result = alice.act("homebrew.spend", roll=waiting, actor=ana, spend="forcer", keep=False)["result"]
    assert (result["steps"], level(ana, "Chance"), labels(alice)) == ({"jet": 5, "total": 7}, 1, ["Relance (1 Chance)"])
    assert alice.refusal("homebrew.spend", roll=waiting, actor=ana, spend="Forcer").startswith("409 That choice")
    last = alice.act("homebrew.spend", roll=waiting, actor=ana, spend="Relance", dice=[4, 4], keep=False)
    assert (last["result"]["outcome"], last["pending"], level(ana, "Chance")) == ("Réussite", None, 0)


def test_what_would_change_nothing_or_cannot_be_paid_is_not_offered(gm, alice, ana, gauges, play):
    play(ACTION | {"spends": SPENDS})
    alice.act("homebrew.roll", actor=ana, roll="Action", dice=[1, 1], keep=False)
    assert labels(alice) == ["Relance (1 Chance)"]
    gm.edit(ana, gauges={gauges["Chance"]: 0})
    assert alice.act("homebrew.roll", actor=ana, roll="Action", dice=[2, 3], keep=False)["pending"] is None


def test_a_purchase_lets_the_other_side_think_again(alice, bob, ana, ben, play):
    play(ACTION | {"spends": SPENDS[1:], "compared": "total"})
    waiting = alice.act("homebrew.roll", actor=ana, roll="Action", trait="Ruse", target=ben, dice=[5, 6])["pending"]
    bob.act("homebrew.answer", roll=waiting, trait="Ruse", dice=[3, 4], keep=False)
    assert (labels(alice), labels(bob)) == ([], ["Forcer (2 Chance) → Réussite. Ben wins the contest."])
    bob.act("homebrew.spend", roll=waiting, actor=ben, spend="Forcer", keep=False)
    assert alice.act("homebrew.spend", roll=waiting, actor=ana, spend="Forcer")["result"]["winner"] == "actor"


def test_a_waiting_roll_lands_by_the_rules_under_which_it_was_thrown(gm, alice, ana, ben, gauges, play, level):
    play(ATTACK | {"spends": SPENDS})
    attack = {"actor": ana, "roll": "Attaque", "trait": "Cran", "target": ben}
    waiting = alice.act("homebrew.roll", **attack, dice=[1, 1], keep=False)["pending"]
    play(ACTION, title="Autre", traits=TRAITS[1:], values=[])
    gm.act("table.edit", piece=gauges["Santé"], name="Vie")
    assert alice.act("homebrew.spend", roll=waiting, actor=ana, spend="Forcer")["result"]["outcome"] == "Touché"
    assert level(ben, "Santé") == 4


@pytest.mark.parametrize(("lowest_first", "order"), [(False, ["Ben", "Cid", "Ana"]), (True, ["Ana", "Cid", "Ben"])])
def test_fighters_act_in_the_order_of_the_games_formula(gm, ana, ben, play, lowest_first, order):
    play(ACTION, initiative="d6 + Ruse", lowest_first=lowest_first)
    gm.act("homebrew.start_fight", fighters=[ana, ben], dice=[2, 2])
    gm.act("homebrew.join_fight", actor=gm.add("homebrew.character", "Cid"), dice=[4])
    turns = gm.pieces("homebrew.fight")[0]["derived"]["turns"]
    assert [(turn["name"], turn["acting"]) for turn in turns] == [(name, name == order[0]) for name in order]


def test_whoever_is_out_of_action_is_passed_over(gm, ana, ben):
    gm.act("homebrew.start_fight", fighters=[ana, ben])
    gm.edit(ben, out=True)
    assert gm.act("homebrew.next_turn")["result"] == {"round": 2, "current": ana}


def test_damage_by_the_margin_does_not_give_away_an_npcs_score(gm, alice, ana):
    health = gm.add("table.gauge", "Vie", start="50")
    outcomes = [{"name": "Touché", "damage": "margin"}]
    roll = {"name": "Duel", "steps": [{"name": "total", "formula": "d6 + Cran"}], "outcomes": outcomes}
    gm.house_rules("homebrew", rolls=[roll | {"compared": "total", "harms": "Vie"}])
    rat = gm.add("homebrew.character", "Rat", traits={"Cran": 1})
    alice.act("homebrew.roll", actor=ana, roll="Duel", target=rat, dice=[6])
    for waiting in gm.pieces("homebrew.waiting_roll"):
        gm.act("homebrew.answer", roll=waiting["id"], dice=[1])
    assert gm.sheet(rat)["gauges"][health] < 50
    assert "Rat takes" in str(gm.events())
    assert "Rat takes" not in str(alice.events())


def test_offers_do_not_work_a_throw_out_again_for_every_question(alice, ana, play, monkeypatch):
    play(ACTION | {"spends": [SPENDS[1] | {"name": f"Plus {n}", "bonus": n} for n in (1, 2, 3, 4)]})
    throws, throw = [], Steps.throw
    monkeypatch.setattr(Steps, "throw", lambda *args: throws.append(1) or throw(*args))
    alice.act("homebrew.roll", actor=ana, roll="Action", trait="Cran", dice=[1, 2], keep=False)
    assert len(labels(alice)) == 4
    assert len(throws) <= 1 + 2 * 5  # the throw, then it and each purchase, before and after it is stored


def test_a_rerolled_attack_is_one_card_with_its_last_outcome_and_its_damage(alice, bob, ana, ben, play):
    play(ATTACK | {"spends": SPENDS[:1]})
    roll = alice.act("homebrew.roll", actor=ana, roll="Attaque", trait="Cran", target=ben, dice=[1, 1], keep=False)
    alice.act("homebrew.spend", roll=roll["pending"], actor=ana, spend="Relance", dice=[2, 3])
    assert cards(bob)[0].lines == [
        "Ana → Ben · Attaque (Cran) 2 3 Touché",
        "Ana spends 1 Chance: Relance.",
        "Damage to Ben 2",
    ]


def test_the_card_of_an_opposed_roll_takes_its_tone_from_who_won(gm, ana, ben, play):
    play(ATTACK | {"compared": "total"})
    roll = gm.act("homebrew.roll", actor=ana, roll="Attaque", trait="Cran", target=ben, dice=[4, 4], keep=False)
    gm.act("homebrew.answer", roll=roll["pending"], trait="Ruse", dice=[6, 6])
    card = cards(gm)[0]
    assert card.lines[1:] == ["Ben answers: 6 6", "Ben holds firm."]
    assert "bad" in card.styles


def test_a_card_does_not_name_a_hidden_target(gm, alice, ana, play):
    play(ATTACK)
    lurker = gm.add("homebrew.character", "Zzyzx", hidden=True)
    gm.act("homebrew.roll", actor=ana, roll="Attaque", trait="Cran", target=lurker, dice=[1, 1])
    assert "Zzyzx" not in str(alice.events()) + alice.page("journal/")


def test_a_round_is_summed_up_from_its_damage(gm, bob, ana, ben, play):
    play(ATTACK | {"compared": "total"})
    gm.act("homebrew.start_fight", fighters=[ana, ben])
    gm.act("homebrew.roll", actor=ana, roll="Attaque", trait="Cran", target=ben, dice=[2, 2, 1, 1])
    gm.act("homebrew.end_fight")
    assert rounds(bob) == [["Round 1 in brief", "Ana → Ben 2"]]


def test_a_round_does_not_leave_for_dead_someone_who_was_healed(gm, bob, ana, ben, play):
    blow, care = (ATTACK | {"name": name, "outcomes": [{"name": "Fait", "damage": damage}]} for name, damage in DOSES)
    play(blow, care)
    gm.act("homebrew.start_fight", fighters=[ana, ben])
    for name, _damage in DOSES:
        gm.act("homebrew.roll", actor=ana, roll=name, trait="Cran", target=ben, dice=[2, 2])
    gm.act("homebrew.end_fight")
    assert rounds(bob) == [["Round 1 in brief", "Ana → Ben 6", "Ben is back in action."]]


def test_a_rerolled_attempt_stays_above_its_answer(alice, bob, ana, ben, play):
    play(ATTACK | {"compared": "total", "spends": SPENDS})
    waiting = alice.act("homebrew.roll", actor=ana, roll="Attaque", target=ben, dice=[1, 2], keep=False)["pending"]
    bob.act("homebrew.answer", roll=waiting, dice=[3, 3], keep=False)
    alice.act("homebrew.spend", roll=waiting, actor=ana, spend="Relance", dice=[5, 4], keep=False)
    attempt, answer, *_rest = cards(bob)[0].lines
    assert (attempt.startswith("Ana → Ben"), "5 4" in attempt, answer.startswith("Ben answers")) == (True, True, True)
