"""The interface between a rule system and the rest of Tablée. A system imports from here and from nowhere else."""

from systems.resolver.apps import SystemConfig
from systems.resolver.declaring.foes import Added, numbered_names
from systems.resolver.declaring.reference import Grid, Paragraphs
from systems.resolver.declaring.resolver import Resolver
from systems.resolver.fights.actions import FightActions, OrderActions, TurnActions
from systems.resolver.fights.tracker import Tracker, fighters_field, newcomer_field
from systems.resolver.fights.turns import SimpleFight, Turn, TurnOrder, TurnResult, TurnTracker
from systems.resolver.forms.choices import by_name, first_of, listed, number_chips
from systems.resolver.forms.hints import drafted, hint
from systems.resolver.forms.targets import opponents
from systems.resolver.pieces.references import actor, piece
from systems.resolver.pieces.rows import place_of
from systems.resolver.pieces.sheets import CharacterSheet, Figure, Gauged, Sheet
from systems.resolver.pieces.store import PastEvent
from systems.resolver.play.decisions import Choice, Decision
from systems.resolver.play.lines import Face, Line, Message, Sum
from systems.resolver.play.occurrences import Fact, Modifier
from systems.resolver.play.operations import Moment, Who
from systems.resolver.play.scene import in_play, in_sight
from systems.resolver.play.table import Table
from systems.resolver.play.view import View
from systems.resolver.rolls.opposed import Opposed, require_another
from systems.resolver.rolls.overtaking import overtake, settle_first
from systems.resolver.rolls.throws import WaitingRoll
from systems.resolver.rolls.types import RollType
from systems.resolver.rolls.waiting import Waiting
from systems.resolver.values.audience import EVERYONE, GM, NOBODY, PLAYERS, Audience, Person, Role
from systems.resolver.values.book import Book, BookFigure, HouseRules, Part, given_or
from systems.resolver.values.fields import UNNAMED, Draft, Id, LongText, Model, Name, Option, ShortText, field
from systems.resolver.values.listings import Listed, read_list
from systems.resolver.values.odds import NO_ODDS, Odds, odds_of, percent, whole_percent
from systems.resolver.values.refusals import Forbidden, Invalid, Missing, Refused
from systems.resolver.values.verdicts import Contender, prevailing
from systems.resolver.values.words import Text, Word, distinct_names, find_named, fold, renamed_rows

__all__ = [
    "EVERYONE",
    "GM",
    "NOBODY",
    "NO_ODDS",
    "PLAYERS",
    "UNNAMED",
    "Added",
    "Audience",
    "Book",
    "BookFigure",
    "CharacterSheet",
    "Choice",
    "Contender",
    "Decision",
    "Draft",
    "Face",
    "Fact",
    "FightActions",
    "Figure",
    "Forbidden",
    "Gauged",
    "Grid",
    "HouseRules",
    "Id",
    "Invalid",
    "Line",
    "Listed",
    "LongText",
    "Message",
    "Missing",
    "Model",
    "Modifier",
    "Moment",
    "Name",
    "Odds",
    "Opposed",
    "Option",
    "OrderActions",
    "Paragraphs",
    "Part",
    "PastEvent",
    "Person",
    "Refused",
    "Resolver",
    "Role",
    "RollType",
    "Sheet",
    "ShortText",
    "SimpleFight",
    "Sum",
    "SystemConfig",
    "Table",
    "Text",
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
    "by_name",
    "distinct_names",
    "drafted",
    "field",
    "fighters_field",
    "find_named",
    "first_of",
    "fold",
    "given_or",
    "hint",
    "in_play",
    "in_sight",
    "listed",
    "newcomer_field",
    "number_chips",
    "numbered_names",
    "odds_of",
    "opponents",
    "overtake",
    "percent",
    "piece",
    "place_of",
    "prevailing",
    "read_list",
    "renamed_rows",
    "require_another",
    "settle_first",
    "whole_percent",
]
