"""The interface between a rule system and the rest of Tablée. A system imports from here and from nowhere else."""

from systems.resolver.apps import SystemConfig
from systems.resolver.audience import EVERYONE, GM, NOBODY, PLAYERS, Audience, Person, Role
from systems.resolver.choices import by_name, first_of, listed, number_chips
from systems.resolver.declarations import Moment, Resolver, Who
from systems.resolver.fields import UNNAMED, Draft, Id, LongText, Model, Name, Option, ShortText, actor, field, piece
from systems.resolver.fights import Tracker, fighters_field, newcomer_field
from systems.resolver.lines import Face, Line, Message, Sum
from systems.resolver.odds import Odds, odds_of, percent
from systems.resolver.reference import Grid, Paragraphs
from systems.resolver.refusals import Forbidden, Invalid, Missing, Refused
from systems.resolver.scene import in_play, in_sight
from systems.resolver.sheets import CharacterSheet, Sheet
from systems.resolver.store import PastEvent
from systems.resolver.table import Table
from systems.resolver.turns import Turn, TurnOrder, TurnResult, TurnTracker
from systems.resolver.view import View
from systems.resolver.waiting import Choice, Decision, Waiting
from systems.resolver.words import Text, Word, distinct_names, find_named, fold

__all__ = [
    "EVERYONE",
    "GM",
    "NOBODY",
    "PLAYERS",
    "UNNAMED",
    "Audience",
    "CharacterSheet",
    "Choice",
    "Decision",
    "Draft",
    "Face",
    "Forbidden",
    "Grid",
    "Id",
    "Invalid",
    "Line",
    "LongText",
    "Message",
    "Missing",
    "Model",
    "Moment",
    "Name",
    "Odds",
    "Option",
    "Paragraphs",
    "PastEvent",
    "Person",
    "Refused",
    "Resolver",
    "Role",
    "Sheet",
    "ShortText",
    "Sum",
    "SystemConfig",
    "Table",
    "Text",
    "Tracker",
    "Turn",
    "TurnOrder",
    "TurnResult",
    "TurnTracker",
    "View",
    "Waiting",
    "Who",
    "Word",
    "actor",
    "by_name",
    "distinct_names",
    "field",
    "fighters_field",
    "find_named",
    "first_of",
    "fold",
    "in_play",
    "in_sight",
    "listed",
    "newcomer_field",
    "number_chips",
    "odds_of",
    "percent",
    "piece",
]
