from fractions import Fraction

import pytest
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured

from systems.resolver import (
    Contender,
    Message,
    Model,
    Resolver,
    Sheet,
    Table,
    View,
    Word,
    field,
    hint,
    percent,
    prevailing,
    whole_percent,
)
from systems.resolver.values.fields import shapes


def rest(table: Table, params: Model) -> None:
    pass


def count(view: View, params: Model) -> Model:
    return Model()


def spread(options, build: Model, step):
    return {}


@pytest.fixture
def game():
    return Resolver("game", name="Game", pitch="", credit="", options=Model)


def test_an_id_is_the_one_given_or_else_the_functions_name(game):
    game.action("Rest")(rest)
    game.action("Sleep", id="sleep")(rest)
    assert set(game.actions) == {"game.keep", "game.cancel", "game.rest", "game.sleep"}


@pytest.mark.parametrize(
    "declare",
    [
        lambda game: game.action("Rest")(rest),
        lambda game: game.query("Count")(count),
        lambda game: game.kind("rock", "Rock")(type("Rock", (Sheet,), {"__module__": __name__})),
        lambda game: game.ready_made("Rock", "", id="rock")(Sheet),
        lambda game: game.chapter("Resting")(rest),
        lambda game: game.experiment("Spread", across="", steps=[])(spread),
    ],
)
def test_declaring_an_id_twice_is_an_error(game, declare):
    declare(game)
    with pytest.raises(ValueError, match="is declared twice"):
        declare(game)


def test_declaring_a_code_twice_is_an_error():
    with pytest.raises(ValueError, match=r"two words have the code chill\.Degree\.minor"):

        class Size(Word, code="chill.Degree"):
            MINOR = "minor"

    with pytest.raises(ValueError, match=r"two messages have the code table\.round"):
        Message("table.round", "Again")


def test_a_words_code_is_the_one_given_or_else_its_apps_and_its_classs():
    class Renamed(Word, code="game.Colour"):
        RED = "red"

    class Shape(Word):
        ROUND = "round"

    assert (Renamed.RED.code, Shape.ROUND.code) == ("game.Colour.red", "tests.Shape.round")


def test_a_hint_is_inherited_and_added_to_unless_the_field_is_declared_again():
    class Base(Model):
        level: int = field(0, "Level")

    class Heir(Base):
        pass

    class Other(Base):
        level: int = field(1, "Level")

    hint(Base, "level", suggest=min)
    hint(Heir, "level", when=max)
    found = [(about.suggest, about.when) for each in (Base, Heir, Other) for about in [shapes(each)["level"].about]]
    assert found == [(min, None), (min, max), (None, None)]
    with pytest.raises(ValueError, match="has two hints"):
        hint(Base, "level", when=max)
    with pytest.raises(ValueError, match="has no field rank"):
        hint(Base, "rank", when=max)


@pytest.mark.parametrize(
    ("scores", "tie", "needed", "winner"),
    [
        ((3, 2), None, None, Contender.ATTEMPT),
        ((-3, -2), Contender.ATTEMPT, None, Contender.RESISTANCE),
        ((2, 2), None, None, None),
        ((2, 2), Contender.RESISTANCE, 2, Contender.RESISTANCE),
        ((2, 1), Contender.ATTEMPT, 3, None),
    ],
)
def test_the_higher_score_prevails_if_it_is_high_enough(scores, tie, needed, winner):
    assert prevailing(*scores, tie=tie, needed=needed) is winner


def test_rounding_never_makes_a_chance_look_impossible_or_certain():
    chances = [Fraction(0), Fraction(1, 1000), Fraction(1, 100), Fraction(5, 12), Fraction(999, 1000), Fraction(1)]
    assert [whole_percent(chance) for chance in chances] == [0, 1, 1, 42, 99, 100]
    assert [percent(chance) for chance in chances] == ["0", "<1", "1", "42", ">99", "100"]


def test_an_entry_point_that_names_no_game_is_an_error(settings):
    settings.TABLEE_GAMES = ["systems.chill", "corsheaders"]
    with pytest.raises(ImproperlyConfigured, match="corsheaders needs a SystemConfig"):
        apps.get_app_config("campaigns").ready()
