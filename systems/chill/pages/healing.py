"""The dialog of first aid, and whom the GM is offered to ask for it."""

from systems.chill.actions.healing import FirstAidParams
from systems.chill.options import Options
from systems.chill.pages.traits import trait_choices
from systems.chill.rules.healing import FIRST_AID_SKILL
from systems.chill.rules.traits import called_for
from systems.chill.sheets.character import Character
from systems.resolver import Draft, View, drafted, hint


def best_medic(view: View[Options], patient: Character) -> str | None:
    """The standing envoy with the best chance at first aid. It is the patient only if nobody else stands."""

    def merit(envoy: Character) -> tuple[bool, int]:
        return envoy.id != patient.id, envoy.target_for(called_for(FIRST_AID_SKILL, view.options), view.options).total

    standing = [envoy for envoy in view.all(Character, owned=True) if not envoy.health.down]
    return max(standing, key=merit).id if standing else None


def likeliest_medic(view: View[Options], draft: Draft) -> str | None:
    patient = drafted(view, draft, Character, "target")
    return best_medic(view, patient) if patient and view.caller.is_gm else None


hint(FirstAidParams, "actor", suggest=likeliest_medic)
hint(FirstAidParams, "trait", choices=trait_choices)
