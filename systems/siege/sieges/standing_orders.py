"""The forage and the bombardment that the besiegers repeat each day."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Draft, Id, Invalid, Message, Table, View, field, first_of, piece
from systems.siege.armies.abilities import Ability
from systems.siege.secrecy import confide
from systems.siege.sieges.besieging import aimed, besieger, best_engine, engines, sent, zones
from systems.siege.sieges.siege import Figure, Orders, Siege, SiegeParams
from systems.siege.sieges.state import Side, Target
from systems.siege.sieges.zone import Zone
from systems.siege.system import Options, resolver

ORDERED = Message("siege.ordered", _("{name}: the besiegers have new standing orders."))


def _standing(name: str) -> Callable[[View[Options], Draft], Any]:
    """The form opens on the orders in force."""

    def suggest(view: View[Options], draft: Draft) -> Any:
        siege = view.find(draft.get("siege"), Siege)
        own = siege and siege.commands(view.caller, Side.BESIEGERS)
        return getattr(siege.orders if siege and own else Orders(), name)

    return suggest


def _foraging(view: View[Options], draft: Draft) -> bool:
    return bool(draft.get("forager"))


class OrdersParams(SiegeParams):
    forager: Id | None = besieger(_("Forages each day"), None, acts=False, suggest=_standing("forager"))
    zone: Id | None = piece(
        Zone,
        pgettext_lazy("siege", "Zone"),
        None,
        when=_foraging,
        choices=zones,
        suggest=lambda *form: _standing("zone")(*form) or first_of(zones)(*form),
    )
    adjacent: bool = field(
        False, _("A neighbouring zone, further away (−3)"), when=_foraging, suggest=_standing("adjacent")
    )
    gunner: Id | None = besieger(_("Bombards each day"), None, acts=False, suggest=_standing("gunner"))
    target: Target = field(
        Target.WALLS,
        pgettext_lazy("siege", "Target"),
        when=lambda view, draft: bool(draft.get("gunner")),
        suggest=_standing("target"),
    )
    ability: Ability | None = field(
        None,
        pgettext_lazy("siege", "Engine"),
        choices=engines,
        suggest=lambda *form: _standing("ability")(*form) or best_engine(*form),
    )


@resolver.action(
    pgettext_lazy("siege", "Standing orders"),
    id="give_orders",
    help=_("They are carried out each day, unless it has been done by hand."),
)
def give_orders(table: Table[Options], params: OrdersParams) -> None:
    """Replace the besiegers' standing forage and bombardment. A unit left out cancels that order."""
    siege = table.get(params.siege, Siege)
    siege.require_command(table.caller, Side.BESIEGERS)
    if params.forager:
        table.require_control(sent(table, siege, params.forager), field="forager")
        if not params.zone:
            raise Invalid(gettext("Choose where to forage."), field="zone")
    if params.gunner:
        table.require_control(aimed(table, siege, params.gunner, params.target, params.ability), field="gunner")
    siege.orders = Orders(**params.model_dump(exclude={"siege"}))
    confide(table, siege.sees(Side.BESIEGERS, Figure.ORDERS))
    table.say(ORDERED(name=siege))
