"""The marks that abilities and powers leave on a unit, and how long each lasts."""

from __future__ import annotations

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import HouseRules, Text, Word
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import COVERING_FIRE_SQUARES, EXTRA_DAMAGE, SHIELD_WALL_FAILS_UP_TO, Ability
from systems.siege.rules.armies.heroes import HeroRole
from systems.siege.rules.book import BATTLES
from systems.siege.rules.rolls import SCALE

_SHIELDED = _("Shield wall: attacks on it fail on {low} to {face}")
_BRACED = _("Braced: +{bonus} damage")


class Mark(Word, code="siege.Mark"):
    """A label quotes the book's figures. `mark_label` gives the table's."""

    SHIELDED = (
        "shielded",
        format_lazy(_SHIELDED, low=SCALE.default.catastrophe_up_to + 1, face=SHIELD_WALL_FAILS_UP_TO.default),
    )
    EXPOSED = "exposed", _("Has charged: shots at it have advantage")
    CHARGED = "charged", _("Has just been charged")
    BRACED = "braced", format_lazy(_BRACED, bonus=EXTRA_DAMAGE.default[Ability.BRACE])
    RALLIED = "rallied", _("Rallied: loses no hit points")
    REGROUPING = "regrouping", _("Regrouping: cannot attack")
    RETREATING = "retreating", _("Falling back: loses no hit points, and cannot attack")
    COVERED = "covered", _("Covered: moves one square further")
    CONCEALED = "concealed", _("Unseen: attacks on it have disadvantage")
    INFILTRATED = "infiltrated", _("Fifth column at work")
    ORDERLY = "orderly", _("Has kept order")
    PROVISIONED = "provisioned", _("Has found provisions")
    DAUNTING = "daunting", _("Daunting: no enemy unit attacks it")
    MISLED = "misled", _("Tricked into the wrong formation")
    SURE = "sure", _("Its next attack from terrain succeeds")
    INSPIRED = "inspired", _("May make a free charge")

    @property
    def sign(self) -> str:
        return SIGNS[self]


class Span(Word, code="siege.Span"):
    THIS_TURN = "this_turn", _("until its side's turns end")
    ONE_TURN = "one_turn", _("for a turn")
    NEXT_ORDER = "next_order", _("until its next order is over")
    UNTIL_ATTACK = "until_attack", _("until it attacks")
    BATTLE = "battle", _("for the rest of the battle")


SIGNS = {
    Mark.SHIELDED: "▮",
    Mark.EXPOSED: "!",
    Mark.CHARGED: "«",
    Mark.BRACED: "+",
    Mark.RALLIED: "⚑",
    Mark.REGROUPING: "…",
    Mark.RETREATING: "↩",
    Mark.COVERED: "»",
    Mark.CONCEALED: "?",
    Mark.INFILTRATED: "◎",
    Mark.ORDERLY: "§",
    Mark.PROVISIONED: "¤",
    Mark.DAUNTING: "‼",
    Mark.MISLED: "≈",
    Mark.SURE: "✓",
    Mark.INSPIRED: "⇒",
}
"""What stands for each on a counter."""

SPANS = BATTLES.figure(
    "spans",
    {
        Mark.SHIELDED: Span.ONE_TURN,
        Mark.EXPOSED: Span.ONE_TURN,
        Mark.CHARGED: Span.ONE_TURN,
        Mark.BRACED: Span.THIS_TURN,
        Mark.RALLIED: Span.ONE_TURN,
        Mark.REGROUPING: Span.NEXT_ORDER,
        Mark.RETREATING: Span.ONE_TURN,
        Mark.COVERED: Span.NEXT_ORDER,
        Mark.CONCEALED: Span.UNTIL_ATTACK,
        Mark.INFILTRATED: Span.BATTLE,
        Mark.ORDERLY: Span.BATTLE,
        Mark.PROVISIONED: Span.BATTLE,
        Mark.DAUNTING: Span.ONE_TURN,
        Mark.MISLED: Span.ONE_TURN,
        Mark.SURE: Span.THIS_TURN,
        Mark.INSPIRED: Span.THIS_TURN,
    },
    _("How long an effect lasts"),
    parts={
        Mark.SHIELDED: Ability.SHIELD_WALL.label,
        Mark.EXPOSED: _("Exposed after a charge"),
        Mark.BRACED: Ability.BRACE.label,
        Mark.RALLIED: Ability.RALLY.label,
        Mark.REGROUPING: _("Regrouping after a rally"),
        Mark.RETREATING: Ability.ORDERLY_RETREAT.label,
        Mark.COVERED: Ability.COVERING_FIRE.label,
        Mark.CONCEALED: Ability.CAMOUFLAGE.label,
        Mark.INFILTRATED: Ability.FIFTH_COLUMN.label,
        Mark.ORDERLY: Ability.KEEP_ORDER.label,
        Mark.PROVISIONED: Ability.LIVE_OFF_THE_LAND.label,
        Mark.DAUNTING: HeroRole.FIGHTER.label,
        Mark.MISLED: HeroRole.MAGICIAN.label,
        Mark.SURE: HeroRole.RANGER.label,
        Mark.INSPIRED: HeroRole.INVOKER.label,
    },
)
HALVES_IN_A_TURN = BATTLES.figure(
    "one_turn",
    2,
    _("Half rounds that “for a turn” lasts"),
    1,
    20,
    help=_("One side's turns make half a round. The half in which the effect begins counts."),
    ruling=True,
)

QUOTING_LABELS = {
    Mark.SHIELDED: _SHIELDED,
    Mark.BRACED: _BRACED,
    Mark.COVERED: _("Covered: moves further by {squares}"),
}
"""For the marks whose label quotes a figure."""


def changed_figures(mark: Mark, options: HouseRules) -> dict[str, int]:
    """What fills in its text in `QUOTING_LABELS`, or nothing if its own label is right at this table."""
    figures = _quoted(mark, options)
    return {} if figures == _quoted(mark, HouseRules()) else figures


def _quoted(mark: Mark, options: HouseRules) -> dict[str, int]:
    match mark:
        case Mark.SHIELDED:
            return {"low": options[SCALE].catastrophe_up_to + 1, "face": options[SHIELD_WALL_FAILS_UP_TO]}
        case Mark.BRACED:
            return {"bonus": options[EXTRA_DAMAGE][Ability.BRACE]}
        case Mark.COVERED:
            return {"squares": options[COVERING_FIRE_SQUARES]}
    return {}


def mark_label(mark: Mark, options: Options) -> Text:
    """What it does, with the table's figures."""
    figures = changed_figures(mark, options)
    return format_lazy(QUOTING_LABELS[mark], **figures) if figures else mark.label


def has_expired(mark: Mark, halves_since: int, options: Options) -> bool:
    """Whether its time is up, once play has passed this many times to the other side."""
    halves = {Span.THIS_TURN: 1, Span.ONE_TURN: options[HALVES_IN_A_TURN]}.get(options[SPANS][mark])
    return halves is not None and halves_since >= halves


def ends_with_order(mark: Mark, turns_since: int, options: Options) -> bool:
    """Whether it goes at the end of its unit's order. One that was placed in that very turn waits for the next."""
    return options[SPANS][mark] is Span.NEXT_ORDER and turns_since != 0
