"""The dialogs of first aid and rest."""

from typing import Any

from django.utils.translation import pgettext_lazy

from systems.resolver import Draft, Option, View, hint, in_play, listed
from systems.skull_and_bones.actions.healing.first_aid import FirstAidParams
from systems.skull_and_bones.actions.healing.rest import RestParams
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.pages.targets import living_party
from systems.skull_and_bones.rules.healing.rest import (
    RECOVERY_HOURS,
    recovery_times,
)
from systems.skull_and_bones.sheets.character import Character

_LENGTHS = (
    Option(1, pgettext_lazy("skull_and_bones", "An hour")),
    Option(8, pgettext_lazy("skull_and_bones", "A night")),
    Option(12, pgettext_lazy("skull_and_bones", "Half a day")),
    Option(24, pgettext_lazy("skull_and_bones", "A day")),
    Option(7 * 24, pgettext_lazy("skull_and_bones", "A week")),
)


def _length_chips(options: Options) -> dict[str, Any]:
    """With the times that a recovery takes at this table."""
    chips = {hours: Option(hours, f"{hours} h") for hours in recovery_times(options)}
    chips |= {each.value: each for each in _LENGTHS}
    return {"chips": [chips[hours] for hours in sorted(chips)]}


def _patients(view: View[Options], draft: Draft) -> list[Option]:
    """The worst off first."""
    return listed(sorted(in_play(view, Character), key=lambda each: (not each.owner, -each.condition().rank)))


def _nurses(view: View[Options], draft: Draft) -> list[Option]:
    able = [each for each in view.all(Character) if not (each.offered or each.down)]
    return listed(each for each in able if each.care_talents())


hint(FirstAidParams, "target", choices=_patients)

hint(RestParams, "targets", suggest=living_party)
hint(
    RestParams,
    "hours",
    chips=_LENGTHS,
    reworded=_length_chips,
    suggest=lambda view, draft: view.options[RECOVERY_HOURS],
)
hint(RestParams, "nurse", choices=_nurses)
