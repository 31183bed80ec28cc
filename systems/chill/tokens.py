"""The two-sided tokens that lie on the table."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.character import Character
from systems.chill.degrees import Degree
from systems.chill.system import Options, resolver
from systems.resolver import (
    EVERYONE,
    Audience,
    Message,
    Model,
    Moment,
    Refused,
    Role,
    Sheet,
    Table,
    View,
    Who,
    Word,
    field,
)

TURNED_DARK = Message("chill.turned_dark", _("A light token turns dark."))
TURNED_LIGHT = Message("chill.turned_light", _("A dark token turns light."))

MAX_TOKENS = 99


class Side(Word, code="chill.Side"):
    LIGHT = "light", _("Light")
    DARK = "dark", _("Dark")

    @classmethod
    def of(cls, character: Character | None) -> Side:
        """With no character, it is the GM who spends."""
        return cls.DARK if character is None or character.npc else cls.LIGHT

    @property
    def other(self) -> Side:
        return Side.DARK if self is Side.LIGHT else Side.LIGHT


class Omen(Word, code="chill.Omen"):
    """How the tokens stand. The pages darken with it."""

    DAY = "day", _("The light holds")
    BALANCE = "balance", _("The light wavers")
    DUSK = "dusk", _("The dark is closing in")
    NIGHT = "night", _("No light is left to cheat death")


@resolver.kind("tokens", _("Tokens"))
class Tokens(Sheet):
    single = True

    light: int = field(3, Side.LIGHT.label, ge=0, le=MAX_TOKENS)
    dark: int = field(1, Side.DARK.label, ge=0, le=MAX_TOKENS)

    def showing(self, side: Side) -> int:
        return self.light if side is Side.LIGHT else self.dark

    def turn(self, side: Side) -> bool:
        """Turns over one token that shows this side, if there is one."""
        if not self.showing(side):
            return False
        step = -1 if side is Side.LIGHT else 1
        self.light, self.dark = min(MAX_TOKENS, self.light + step), min(MAX_TOKENS, self.dark - step)
        return True

    def readers(self) -> Audience:
        return EVERYONE

    def omen(self) -> Omen:
        if not self.light:
            return Omen.NIGHT
        if self.light == self.dark:
            return Omen.BALANCE
        return Omen.DAY if self.light > self.dark else Omen.DUSK

    def page(self, view: View[Options]) -> dict[str, Any]:
        players = sum(person.role is Role.PLAYER for person in view.people())
        fresh = {"light": players, "dark": 1} if players else None
        return {
            "discs": [Side.LIGHT] * self.light + [Side.DARK] * self.dark,
            "omen": self.omen(),
            "fresh": fresh,
            "wrong_size": view.caller.is_gm and fresh and self.light + self.dark != players + 1 and _all_seated(view),
        }


def _all_seated(view: View[Options]) -> bool:
    """While a character waits for a player, the number of players is not known."""
    return not any(each.offered and not each.owner for each in view.all(Character))


@resolver.on(Moment.SETUP)
def lay_out_tokens(table: Table[Options]) -> None:
    if table.one(Tokens) is None:
        table.add(Tokens())


def pool(view: View[Options]) -> Tokens:
    return view.one(Tokens) or Tokens(light=0, dark=0)


def turn_if_any(table: Table[Options], side: Side) -> None:
    if pool(table).turn(side):
        table.say(TURNED_DARK() if side is Side.LIGHT else TURNED_LIGHT())


def spend_token(table: Table[Options], side: Side) -> None:
    if not pool(table).showing(side):
        none_left = {Side.LIGHT: gettext("No light token is left."), Side.DARK: gettext("No dark token is left.")}
        raise Refused(none_left[side])
    turn_if_any(table, side)


def mark_degree(table: Table[Options], character: Character, degree: Degree) -> None:
    """A colossal success wins the roller's side a token, and a fiasco loses it one."""
    if degree is Degree.COLOSSAL:
        turn_if_any(table, Side.of(character).other)
    elif degree is Degree.FIASCO:
        turn_if_any(table, Side.of(character))


class TurnParams(Model):
    side: Side = field(..., _("The side that it shows"), public=True)


@resolver.action(_("Turn a token"), id="turn_token", who=Who.GM)
def turn_token(table: Table[Options], params: TurnParams) -> None:
    """Turn over one token that shows this side, for whatever the rules leave to the GM."""
    spend_token(table, params.side)
