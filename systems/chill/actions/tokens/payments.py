"""Paying for something: with a token, or with a motivation or history box in its place.

An envoy has one box on their motivation, and one on each entry of their history. The dark side has the GM's box on
each entry of every envoy's history. A motivation's box is cleared each game night, and a history's never.

A `payer` of None is the GM, with no NPC.
"""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.actions.harm.death import warn_if_last_light
from systems.chill.actions.params import MOTIVATION, TOKEN
from systems.chill.actions.tokens.pool import spend_token
from systems.chill.options import Options
from systems.chill.rules.tokens import Side
from systems.chill.sheets.character import Character
from systems.chill.sheets.rows import HistoryEntry
from systems.chill.sheets.tokens import tokens_of
from systems.resolver import Message, Option, Refused, Table, View

TICKED_MOTIVATION = Message("chill.ticked_motivation", _("{name} draws on their motivation."), place="told")
TICKED_HISTORY = Message("chill.ticked_history", _("{name} draws on their history: {memory}."), place="told")
GM_TICKED_HISTORY = Message("chill.gm_ticked_history", _("The past catches up with {name}: {memory}."), place="told")

NO_MOTIVATION_BOX = _("There is no motivation box to tick.")
NO_HISTORY_BOX = _("There is no history box to tick.")


def side_of(payer: Character | None) -> Side:
    return payer.side if payer else Side.DARK


def free_boxes(view: View[Options], payer: Character | None) -> list[Option]:
    """The boxes that could be ticked in place of a token, each as a `Payment` and its label."""
    if payer and payer.npc and payer.owner:  # the GM's boxes are not for a player who has the dark side's character
        return []
    if payer is None or payer.npc:
        return [
            Option(f"history:{number}:{envoy.id}", f"{envoy.name} · {entry.text}")
            for envoy in view.all(Character, owned=True)
            for number, entry in enumerate(envoy.history)
            if not (entry.used_by_gm or envoy.npc)
        ]
    motivation = [Option(MOTIVATION, gettext("Motivation"))] if payer.motivation.can_pay else []
    history = [
        Option(f"history:{number}", entry.text)
        for number, entry in enumerate(payer.history)
        if not entry.used_by_player
    ]
    return [*motivation, *history]


def can_pay(view: View[Options], payer: Character, count: int) -> bool:
    """Tokens alone are tried first, since counting the GM's boxes loads every envoy."""
    tokens = tokens_of(view).showing(payer.side)
    return count <= tokens or count <= tokens + len(free_boxes(view, payer))


def pay_several(table: Table[Options], payer: Character | None, first: str, count: int) -> None:
    """After the first, tokens pay. Free boxes make up for a lack of them, unless the first was a token too."""
    if count:
        pay(table, payer, first)
    for _further in range(count - 1):
        boxes = [] if first == TOKEN or tokens_of(table).showing(side_of(payer)) else free_boxes(table, payer)
        pay(table, payer, boxes[0].value if boxes else TOKEN)


def pay(table: Table[Options], payer: Character | None, payment: str) -> None:
    """Turns the token or ticks the box that a `Payment` names. Refuses if there is none."""
    if payment == TOKEN:
        spend_token(table, side_of(payer))
        warn_if_last_light(table)
    elif payment == MOTIVATION:
        _tick_motivation(table, payer)
    elif payer is None or payer.npc:
        _tick_gms_history_box(table, payment)
    else:
        _tick_players_history_box(table, payer, payment)


def _tick_motivation(table: Table[Options], payer: Character | None) -> None:
    if payer is None or payer.npc or not payer.motivation.can_pay:
        raise Refused(NO_MOTIVATION_BOX)
    payer.motivation.used = True
    table.say(TICKED_MOTIVATION(name=payer))


def _tick_players_history_box(table: Table[Options], envoy: Character, payment: str) -> None:
    free = [entry for entry in _entries_named(envoy, payment) if not entry.used_by_player]
    if not free:
        raise Refused(NO_HISTORY_BOX)
    free[0].used_by_player = True
    table.say(TICKED_HISTORY(name=envoy, memory=free[0].text), to=envoy.readers())


def _tick_gms_history_box(table: Table[Options], payment: str) -> None:
    if not table.caller.is_gm:
        raise Refused(gettext("Only the GM ticks the GM's boxes."))
    envoys = [character for character in table.all(Character) if not character.npc]
    free = [(envoy, entry) for envoy in envoys for entry in _entries_named(envoy, payment) if not entry.used_by_gm]
    if not free:
        raise Refused(NO_HISTORY_BOX)
    envoy, entry = free[0]
    entry.used_by_gm = True
    table.say(GM_TICKED_HISTORY(name=envoy, memory=entry.text), to=envoy.readers())


def _entries_named(envoy: Character, payment: str) -> list[HistoryEntry]:
    """The entries of this envoy's history that a payment could mean."""
    match payment.split(":"):
        case [_history, _number, sheet] if sheet != envoy.id:
            return []
        case [_history, number, *_sheet]:
            return envoy.history[int(number) : int(number) + 1]
        case _:
            return envoy.history
