"""Meeting an attack that waits for its defence."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.blows import DEFEND, AttackResult, Blow
from systems.cortex.defences import Defence, Guard
from systems.cortex.pools import Effort
from systems.cortex.rolls import require_peek
from systems.cortex.system import Options, resolver
from systems.resolver import (
    Draft,
    Id,
    Model,
    Odds,
    Option,
    Table,
    View,
    field,
    piece,
)


def _open_defences(view: View[Options], draft: Draft) -> Sequence[Option]:
    blow = view.peek(draft.get("roll"), Blow)
    return [Option(each.value, each.label) for each in blow.defences(view.options)] if blow else []


class DefendParams(Effort, Guard):
    roll: Id = piece(Blow, pgettext_lazy("cortex", "Attack"))
    defence: Defence = field(
        Defence.INNATE,
        pgettext_lazy("cortex", "Defence"),
        help=_("A parry or a dodge is an action: past those declared, each costs a step next round."),
        choices=_open_defences,
        public=True,
    )


def defend_odds(view: View[Options], params: DefendParams) -> Odds:
    blow = require_peek(view, params.roll, Blow)
    pool = blow.prepare_defence(view, params, params)
    pool.tell(view)
    return blow.odds_of_avoiding(pool)


@resolver.action(_("Defend"), id="defend", result=AttackResult, odds=defend_odds)
def defend(table: Table[Options], params: DefendParams) -> Model:
    """Meet an attack that waits with the innate defence, a dodge or a parry. `keep` takes it undefended."""
    blow = table.get(params.roll, Blow)
    decision = blow.require(table, DEFEND)
    if params.defence is Defence.NONE:
        blow.decline(table, decision)
    else:
        blow.defend(table, params.defence, blow.prepare_defence(table, params, params))
    return blow.proceed(table)
