"""The ways to pay that a dialog offers, and the pool as the pages draw it."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.actions.params import TOKEN
from systems.chill.actions.tokens.payments import free_boxes, side_of
from systems.chill.actions.tokens.setbacks import SetbackParams
from systems.chill.options import Options
from systems.chill.rules.tokens import PRICES, Pool, Side, suggested_pool
from systems.chill.sheets.character import Character
from systems.chill.sheets.rows import HistoryEntry
from systems.chill.sheets.tokens import Tokens, tokens_of
from systems.chill.system import resolver
from systems.resolver import Draft, Option, Role, View, Word, drafted, hint


def actors_payments(view: View[Options], draft: Draft) -> list[Option]:
    character = drafted(view, draft, Character)
    return _payments(view, character) if character else []


def gms_payments(view: View[Options], draft: Draft) -> list[Option]:
    return _payments(view, None)


def _payments(view: View[Options], payer: Character | None) -> list[Option]:
    side = side_of(payer)
    label = gettext("A light token") if side is Side.LIGHT else gettext("A dark token")
    token = [Option(TOKEN, label)] if tokens_of(view).showing(side) else []
    return [*token, *free_boxes(view, payer)]


hint(SetbackParams, "pay", choices=gms_payments, when=lambda view, draft: view.options[PRICES].setback > 0)
hint(HistoryEntry, "used_by_gm", when=lambda view, draft: view.caller.is_gm)


class Omen(Word, code="chill.Omen"):
    """How the tokens stand. The pages darken with it, and no rule depends on it."""

    DAY = "day", _("The light holds")
    BALANCE = "balance", _("The light wavers")
    DUSK = "dusk", _("The dark is closing in")
    NIGHT = "night", _("No light is left to cheat death")


@resolver.page(Tokens)
def tokens_page(tokens: Tokens, view: View[Options]) -> dict[str, Any]:
    players = sum(person.role is Role.PLAYER for person in view.people())
    suggested = suggested_pool(players, view.options) if players else None
    wrong_size = suggested is not None and sum(tokens.pool) != sum(suggested)
    return {
        "discs": [Side.LIGHT] * tokens.light + [Side.DARK] * tokens.dark,
        "omen": _omen(tokens.pool),
        "suggested": suggested._asdict() if suggested else None,
        "wrong_size": wrong_size and view.caller.is_gm and _all_seated(view),
    }


def _omen(pool: Pool) -> Omen:
    if not pool.light:
        return Omen.NIGHT
    if pool.light == pool.dark:
        return Omen.BALANCE
    return Omen.DAY if pool.light > pool.dark else Omen.DUSK


def _all_seated(view: View[Options]) -> bool:
    """While a character waits for a player, the number of players is not known."""
    return not any(each.offered and not each.owner for each in view.all(Character))
