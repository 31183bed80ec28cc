import pickle
from dataclasses import dataclass
from typing import NamedTuple

import pytest

from systems.resolver import Book, HouseRules, Invalid, Part, Word, registry
from systems.resolver.values.validation import validate


class Zone(Word, code="tests.BookZone"):
    LIMB = "limb", "Limb"
    HEAD = "head", "Head"


class Shot(NamedTuple):
    steps: int
    damage: int | None
    note: str


@dataclass(frozen=True)
class Climb:
    first: int
    then: int


class Declared(HouseRules):
    pass


def read_names(text):
    if ":" in text:
        raise ValueError("No colon.")
    return tuple(text.split())


book = Book()
COMBAT = book.chapter("combat", "Combat")
AIM = COMBAT.figure("aim", 1, "Aiming", 0, 5)
USUAL = COMBAT.figure("usual", Zone.LIMB, "Usual zone")
SHOTS = COMBAT.figure(
    "shots",
    {Zone.LIMB: Shot(-1, None, "a"), Zone.HEAD: Shot(-3, 6, "b")},
    "Called shots",
    parts={"steps": Part("Steps", -5, 0), "damage": "Damage"},
)
BANDS = COMBAT.figure(
    "bands",
    {(1, 2): Climb(3, 4), 7: (15, 30)},
    "Bands",
    parts={(1, 2): Part("Low", key="low"), 7: "Seven", "first": "First", 1: "Second"},
)
NAMES = COMBAT.listing("names", ("a", "b"), "Names", read=read_names, write="\n".join, help="One a line.")


@book.check
def aim_is_below_a_head_shot(options):
    if options[AIM] > options[SHOTS][Zone.HEAD].damage:
        raise ValueError("Aiming is too good.")


Options = book.added_to(Declared)


def changed(**combat):
    return validate(Options, {"book": {"combat": combat}})


@pytest.mark.parametrize("options", [Declared(), Options(), changed()])
def test_a_table_that_has_changed_nothing_gets_the_books_figures(options):
    assert [options[each] for each in (AIM, USUAL, SHOTS, BANDS, NAMES)] == [
        each.default for each in (AIM, USUAL, SHOTS, BANDS, NAMES)
    ]


def test_one_cell_of_a_table_changes_and_the_rest_stay():
    options = changed(shots={"head": {"steps": -2}}, bands={"low": {"first": 9}, "at_7": {"at_1": 40}}, usual="head")
    assert options[SHOTS] == {Zone.LIMB: Shot(-1, None, "a"), Zone.HEAD: Shot(-2, 6, "b")}
    assert options[BANDS] == {(1, 2): Climb(9, 4), 7: (15, 40)}
    assert options[USUAL] is Zone.HEAD


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({"aim": 6}, "book.combat.aim: The most allowed is 5."),
        ({"shots": {"head": {"steps": 1}}}, "book.combat.shots.head.steps: The most allowed is 0."),
        ({"shots": {"head": {"damage": 101}}}, "book.combat.shots.head.damage: The most allowed is 100."),
        ({"shots": {"limb": {"damage": 1}}}, "book.combat.shots.limb.damage: There is no such field."),
        ({"names": "a: b"}, "book.combat.names: No colon."),
        ({"aim": 3, "shots": {"head": {"damage": 2}}}, "Aiming is too good."),
    ],
)
def test_a_figure_that_does_not_fit_is_refused(given, fault):
    with pytest.raises(Invalid) as refusal:
        changed(**given)
    assert refusal.value.detail == fault


def test_a_list_is_read_from_its_text_and_the_books_own_is_stored_blank():
    assert changed(names="b c")[NAMES] == ("b", "c")
    assert changed(names="a\nb").book.combat.names == ""


def test_a_figure_is_declared_once_and_within_its_own_bounds():
    with pytest.raises(ValueError, match="declared twice"):
        COMBAT.figure("aim", 1, "Aiming")
    with pytest.raises(ValueError, match="out of its own bounds"):
        COMBAT.figure("penalty", -1, "Penalty")


def test_options_can_be_sent_to_a_child_process():
    options = registry.games()["space_aces"].options(book={"adepts": {"starting_concentration": 4}})
    assert pickle.loads(pickle.dumps(options)) == options


@pytest.mark.parametrize("systems", [["space_aces"]])
def test_a_new_sheet_starts_from_the_tables_figures_of_which_only_the_changed_are_stored(gm):
    gm.house_rules("space_aces", size_costs={"small": 1})
    assert "book" not in gm.member().campaign.options["space_aces"]
    gm.house_rules("space_aces", book={"adepts": {"starting_concentration": 4}})
    assert gm.sheet(gm.add("space_aces.adept", "Io"))["concentration"] == 4
    assert gm.member().campaign.options["space_aces"]["book"] == {"adepts": {"starting_concentration": 4}}
