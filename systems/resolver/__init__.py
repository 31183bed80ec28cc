"""The interface between a rule system and the rest of Tablée. A system imports from here and from nowhere else."""

from systems.resolver.apps import SystemConfig
from systems.resolver.declaring.demo import DemoScene
from systems.resolver.declaring.foes import Added, numbered_names
from systems.resolver.declaring.growth import Chance, MakingStep, Pick, Rating, Ratings
from systems.resolver.declaring.reference import Grid, Heading, Looks, Paragraphs
from systems.resolver.declaring.resolver import Resolver
from systems.resolver.fights.actions import FightActions, OrderActions, TurnActions
from systems.resolver.fights.round_lines import RoundLines
from systems.resolver.fights.tracker import Tracker, fighters_field, newcomer_field
from systems.resolver.fights.turns import SimpleFight, Turn, TurnOrder, TurnResult, TurnTracker
from systems.resolver.forms.choices import by_name, first_of, listed, number_chips
from systems.resolver.forms.hints import drafted, hint
from systems.resolver.forms.targets import opponents
from systems.resolver.formulas.odds import Budget, TooCostly
from systems.resolver.formulas.read_back import read_back
from systems.resolver.formulas.step_odds import odds_of_steps
from systems.resolver.formulas.steps import BadStep, Handfuls, Results, Steps, ThrownSteps
from systems.resolver.formulas.throwing import dice_for, throw
from systems.resolver.notation.parsing import parse
from systems.resolver.notation.renaming import as_written, names_in, with_names
from systems.resolver.notation.text import FormulaText, OptionalFormula, as_shown
from systems.resolver.notation.tree import BadFormula
from systems.resolver.pieces.gauges import Reading
from systems.resolver.pieces.references import actor, piece
from systems.resolver.pieces.rows import place_of
from systems.resolver.pieces.sheets import CharacterSheet, Figure, Gauged, Sheet, is_leading
from systems.resolver.pieces.store import PastEvent
from systems.resolver.play.decisions import Choice, Decision
from systems.resolver.play.lines import Face, Line, Message, Phrase, Sum
from systems.resolver.play.occurrences import Fact, Modifier
from systems.resolver.play.operations import Moment, Who
from systems.resolver.play.own_rules import (
    NewNames,
    add_gauge,
    follow_names,
    gauges_for,
    gauges_on,
    move_gauge,
    rules_naming,
)
from systems.resolver.play.scene import in_play, in_sight
from systems.resolver.play.table import Table
from systems.resolver.play.view import View
from systems.resolver.rolls.opposed import Opposed, require_another
from systems.resolver.rolls.overtaking import overtake, settle_first
from systems.resolver.rolls.throws import WaitingRoll
from systems.resolver.rolls.types import RollType
from systems.resolver.rolls.waiting import Waiting
from systems.resolver.stock import translated
from systems.resolver.values.audience import EVERYONE, GM, NOBODY, PLAYERS, Audience, Person, Role
from systems.resolver.values.book import Book, BookFigure, HouseRules, Part, given_or
from systems.resolver.values.fields import (
    UNNAMED,
    Draft,
    Entry,
    Id,
    LongText,
    Model,
    Name,
    Option,
    ShortText,
    field,
    shapes,
)
from systems.resolver.values.listings import Listed, read_list
from systems.resolver.values.odds import NO_ODDS, Odds, odds_of, percent, whole_percent
from systems.resolver.values.odds_bar import segments
from systems.resolver.values.refusals import Forbidden, Invalid, Missing, Refused
from systems.resolver.values.validation import validate
from systems.resolver.values.verdicts import Contender, prevailing
from systems.resolver.values.words import (
    OwnWord,
    Text,
    Word,
    distinct_names,
    find_named,
    fold,
    name_order,
    renamed_rows,
)

__all__ = [
    "EVERYONE",
    "GM",
    "NOBODY",
    "NO_ODDS",
    "PLAYERS",
    "UNNAMED",
    "Added",
    "Audience",
    "BadFormula",
    "BadStep",
    "Book",
    "BookFigure",
    "Budget",
    "Chance",
    "CharacterSheet",
    "Choice",
    "Contender",
    "Decision",
    "DemoScene",
    "Draft",
    "Entry",
    "Face",
    "Fact",
    "FightActions",
    "Figure",
    "Forbidden",
    "FormulaText",
    "Gauged",
    "Grid",
    "Handfuls",
    "Heading",
    "HouseRules",
    "Id",
    "Invalid",
    "Line",
    "Listed",
    "LongText",
    "Looks",
    "MakingStep",
    "Message",
    "Missing",
    "Model",
    "Modifier",
    "Moment",
    "Name",
    "NewNames",
    "Odds",
    "Opposed",
    "Option",
    "OptionalFormula",
    "OrderActions",
    "OwnWord",
    "Paragraphs",
    "Part",
    "PastEvent",
    "Person",
    "Phrase",
    "Pick",
    "Rating",
    "Ratings",
    "Reading",
    "Refused",
    "Resolver",
    "Results",
    "Role",
    "RollType",
    "RoundLines",
    "Sheet",
    "ShortText",
    "SimpleFight",
    "Steps",
    "Sum",
    "SystemConfig",
    "Table",
    "Text",
    "ThrownSteps",
    "TooCostly",
    "Tracker",
    "Turn",
    "TurnActions",
    "TurnOrder",
    "TurnResult",
    "TurnTracker",
    "View",
    "Waiting",
    "WaitingRoll",
    "Who",
    "Word",
    "actor",
    "add_gauge",
    "as_shown",
    "as_written",
    "by_name",
    "dice_for",
    "distinct_names",
    "drafted",
    "field",
    "fighters_field",
    "find_named",
    "first_of",
    "fold",
    "follow_names",
    "gauges_for",
    "gauges_on",
    "given_or",
    "hint",
    "in_play",
    "in_sight",
    "is_leading",
    "listed",
    "move_gauge",
    "name_order",
    "names_in",
    "newcomer_field",
    "number_chips",
    "numbered_names",
    "odds_of",
    "odds_of_steps",
    "opponents",
    "overtake",
    "parse",
    "percent",
    "piece",
    "place_of",
    "prevailing",
    "read_back",
    "read_list",
    "renamed_rows",
    "require_another",
    "rules_naming",
    "segments",
    "settle_first",
    "shapes",
    "throw",
    "translated",
    "validate",
    "whole_percent",
    "with_names",
]
