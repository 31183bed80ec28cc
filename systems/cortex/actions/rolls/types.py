"""The rolls on which a table can hang its own modifiers and triggers."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.rules.combat.attacks import AttackOutcome
from systems.cortex.rules.harm.wounds import Condition
from systems.cortex.rules.healing.first_aid import Care
from systems.cortex.rules.opposition import OpposedOutcome, Resistance
from systems.cortex.rules.rolls.complex_actions import WorkOutcome
from systems.cortex.rules.rolls.outcomes import Outcome
from systems.cortex.sheets.character import Character
from systems.cortex.system import resolver
from systems.resolver import RollType, Text, Word


def _roll(key: str, outcomes: Iterable[Word] = (), label: Text = "") -> RollType:
    return resolver.roll(key, label, by=Character, outcomes=outcomes, unit=_("skill steps"))


TEST = _roll("test", Outcome)
OPPOSED_ROLL = _roll("opposed", OpposedOutcome)
ANSWER = _roll("oppose", Resistance)
"""To an opposed roll, a feint or a hold, however it is started."""
WORK = _roll("work", WorkOutcome)

INITIATIVE_ROLL = _roll("initiative", label=pgettext_lazy("cortex", "Initiative"))
SPRINT = _roll("sprint")
ATTACK = _roll("attack", AttackOutcome)
DEFENCE = _roll("defend", Resistance)
DISARM = _roll("disarm", AttackOutcome)
FEINT = _roll("feint", OpposedOutcome)
GRAPPLE = _roll("grapple", AttackOutcome)
HOLD = _roll("hold", OpposedOutcome, pgettext_lazy("cortex", "Hold"))
"""The one that follows a grapple's hit."""
BREAK_FREE = _roll("break_free", OpposedOutcome)
THROW = _roll("throw", AttackOutcome)
BURST = _roll("burst", AttackOutcome)
SPREAD_BURST = _roll("spread_burst", AttackOutcome)
AUTOFIRE = _roll("autofire", AttackOutcome)

ENDURE = _roll("endure", Outcome)
"""Any test that a victim owes, those to come round included."""
ROLL_OFF_DAMAGE = resolver.roll("roll_off_damage", by=Character, outcomes=Condition)
"""Its die is a quantity, which nothing steps."""
HEALING_TEST = _roll("healing_test", Outcome, _("Healing test"))
SECOND_WIND = _roll("second_wind")
TREATMENTS = {care: _roll(care, Outcome) for care in (Care.BLEEDING, Care.RESUSCITATION, Care.SHOCK, Care.PAINKILLER)}
SURGERY = _roll("surgery", WorkOutcome)
