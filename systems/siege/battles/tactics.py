"""What drills and gambits share: the unit that uses one, and those that it designates."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import Draft, Invalid, Message, Option, Refused, View
from systems.siege.armies.abilities import Ability
from systems.siege.armies.unit import Unit
from systems.siege.battles.battle import MOST_TROOPS
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.squares import distance
from systems.siege.battles.troops import Mark, Troop
from systems.siege.system import Options

USES = Message("siege.uses", _("{name}: {ability}."))


class Aim(NamedTuple):
    """Whom an ability may designate. With no target given, it is the unit itself."""

    most: int
    fits: Callable[[Battlefield, Troop, Troop], bool]


AIMS = {
    Ability.FIELD_FORTIFICATION: Aim(9, lambda _g, own, each: each.side is own.side and distance(own.at, each.at) <= 1),
    Ability.COVERING_FIRE: Aim(1, lambda _g, own, each: each.side is own.side and each is not own),
    Ability.RALLY: Aim(1, lambda ground, own, each: each.side is own.side and ground.unit(each).under_half),
    Ability.ORDERLY_RETREAT: Aim(MOST_TROOPS, lambda _g, own, each: each.side is own.side),
    Ability.BRACE: Aim(3, lambda _g, own, each: each.side is own.side and Mark.CHARGED in each.marks),
    Ability.FIFTH_COLUMN: Aim(1, lambda _g, own, each: each.side is not own.side or each is own),
}
_ITSELF = Aim(1, lambda _g, own, each: each is own)


def candidates(view: View[Options], draft: Draft) -> Sequence[Option]:
    ground, aim = Battlefield.around(view, draft.get("actor")), AIMS.get(draft.get("ability", ""))
    if ground and aim:
        with suppress(Refused):
            own = ground.troop(draft["actor"])
            return [Option(each.unit, ground.unit(each).name) for each in ground.present if aim.fits(ground, own, each)]
    return []


def likely_targets(view: View[Options], draft: Draft) -> list[str]:
    """As many as it can take, but only the unit itself for a retreat, which stops them from attacking."""
    keys = [option.value for option in candidates(view, draft)]
    if draft.get("ability") == Ability.ORDERLY_RETREAT:
        return [key for key in keys if key == draft["actor"]]
    return keys[: AIMS.get(draft.get("ability", ""), _ITSELF).most]


def designated(ground: Battlefield, own: Troop, ability: Ability, keys: list[str]) -> list[Troop]:
    aim, troops = AIMS.get(ability, _ITSELF), [ground.troop(key) for key in dict.fromkeys(keys)] or [own]
    if len(troops) > aim.most:
        raise Invalid(gettext("Designate at most {limit}.").format(limit=aim.most), field="targets")
    if not all(aim.fits(ground, own, troop) for troop in troops):
        raise Refused(gettext("Designate a unit that this ability can apply to."), field="targets")
    return troops


def ready(view: View[Options], key: str, ability: Ability, among: Collection[Ability]) -> tuple[Battlefield, Troop]:
    unit = view.get(key, Unit)
    if ability not in among:
        raise Invalid(gettext("This ability is not used in that way."), field="ability")
    unit.require_ability(view, ability)
    ground = Battlefield.fought_by(view, unit)
    return ground, ground.troop(key)
