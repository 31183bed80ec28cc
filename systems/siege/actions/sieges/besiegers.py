"""What forages, bombardments and standing orders share: the unit that is sent."""

from django.utils.translation import gettext

from systems.resolver import Invalid, Refused, View
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import ENGINES, Ability
from systems.siege.rules.sieges.bombardment import can_aim_at
from systems.siege.rules.sieges.state import Side, Target
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.sieges.siege import Siege


def require_besieger(view: View[Options], siege: Siege, key: str, needing: Ability | None = None) -> Unit:
    """The unit, if it is among the besiegers, has the ability, and the caller commands that side."""
    siege.require_command(view.caller, Side.BESIEGERS)
    unit = view.get(key, Unit)
    if unit.id not in siege.besiegers.units:
        raise Refused(gettext("The besiegers do not include {name}.").format(name=unit.name))
    unit.require_able()
    if needing:
        unit.require_ability(view, needing)
    return unit


def require_gunner(view: View[Options], siege: Siege, key: str, target: Target, engine: Ability | None) -> Unit:
    """The same, for a unit that bombards this target."""
    if engine and engine not in ENGINES:
        raise Invalid(gettext("This ability is not a siege engine."), field="ability")
    if not can_aim_at(target, engine):
        raise Invalid(gettext("A ram only works against a gate."), field="target")
    return require_besieger(view, siege, key, engine)
