"""Offers a Doctor's power on the log entry of the attack that it would undo."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from systems.resolver import Choice, Message, PastEvent, View
from systems.siege.options import Options
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.system import resolver

HEAL = Message("siege.heal", _("{name}: undo the unit's latest loss (once a battle)"))


@resolver.follow_up
def offer_the_doctor(view: View[Options], event: PastEvent) -> Sequence[Choice]:
    hit = event.action in ("siege.attack", "siege.hero_deed") and event.result.get("damage")
    battlefield = Battlefield.of(view, event.params.get("target")) if hit else None
    troop = battlefield.find(event.params["target"]) if battlefield else None
    doctor = battlefield.doctor_for(troop) if battlefield and troop else None
    if doctor and doctor.controlled_by(view.caller):
        return [Choice(HEAL(name=doctor), "siege.use_power", {"actor": doctor.id})]
    return []
