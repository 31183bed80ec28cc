"""The marks that abilities and powers leave on a unit, and how long each lasts."""

from __future__ import annotations

from typing import NamedTuple

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Word
from systems.siege.rules.armies.abilities import BRACE_DAMAGE, SHIELD_WALL_FAILS_UP_TO


class Mark(Word, code="siege.Mark"):
    SHIELDED = (
        "shielded",
        format_lazy(_("Shield wall: attacks on it fail on 2 to {face}"), face=SHIELD_WALL_FAILS_UP_TO),
    )
    EXPOSED = "exposed", _("Has charged: shots at it have advantage")
    CHARGED = "charged", _("Has just been charged")
    BRACED = "braced", format_lazy(_("Braced: +{bonus} damage"), bonus=BRACE_DAMAGE)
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
    def span(self) -> Span:
        return MARKS[self].span

    @property
    def sign(self) -> str:
        return MARKS[self].sign


class Span(Word, code="siege.Span"):
    THIS_TURN = "this_turn", _("until its side's turns end")
    ONE_TURN = "one_turn", _("for a turn")
    NEXT_ORDER = "next_order", _("until its next order is over")
    UNTIL_ATTACK = "until_attack", _("until it attacks")
    BATTLE = "battle", _("for the rest of the battle")


class MarkTraits(NamedTuple):
    span: Span
    sign: str
    """What stands for it on a counter."""


MARKS = {
    Mark.SHIELDED: MarkTraits(Span.ONE_TURN, "▮"),
    Mark.EXPOSED: MarkTraits(Span.ONE_TURN, "!"),
    Mark.CHARGED: MarkTraits(Span.ONE_TURN, "«"),
    Mark.BRACED: MarkTraits(Span.THIS_TURN, "+"),
    Mark.RALLIED: MarkTraits(Span.ONE_TURN, "⚑"),
    Mark.REGROUPING: MarkTraits(Span.NEXT_ORDER, "…"),
    Mark.RETREATING: MarkTraits(Span.ONE_TURN, "↩"),
    Mark.COVERED: MarkTraits(Span.NEXT_ORDER, "»"),
    Mark.CONCEALED: MarkTraits(Span.UNTIL_ATTACK, "?"),
    Mark.INFILTRATED: MarkTraits(Span.BATTLE, "◎"),
    Mark.ORDERLY: MarkTraits(Span.BATTLE, "§"),
    Mark.PROVISIONED: MarkTraits(Span.BATTLE, "¤"),
    Mark.DAUNTING: MarkTraits(Span.ONE_TURN, "‼"),
    Mark.MISLED: MarkTraits(Span.ONE_TURN, "≈"),
    Mark.SURE: MarkTraits(Span.THIS_TURN, "✓"),
    Mark.INSPIRED: MarkTraits(Span.THIS_TURN, "⇒"),
}
HALF_ROUNDS = {Span.THIS_TURN: 1, Span.ONE_TURN: 2}
"""How long these spans last, counting the half in which the mark is placed. "For a turn" covers the enemy's next."""


def has_expired(mark: Mark, halves_since: int) -> bool:
    """Whether its time is up, once play has passed this many times to the other side."""
    return mark.span in HALF_ROUNDS and halves_since >= HALF_ROUNDS[mark.span]


def ends_with_order(mark: Mark, turns_since: int) -> bool:
    """Whether it goes at the end of its unit's order. One that was placed in that very turn waits for the next."""
    return mark.span is Span.NEXT_ORDER and turns_since != 0
