"""The dialogs of first aid and rest."""

from django.utils.translation import pgettext_lazy

from systems.resolver import Draft, Option, View, hint, in_play, listed
from systems.skull_and_bones.actions.healing.first_aid import FirstAidParams
from systems.skull_and_bones.actions.healing.rest import RestParams
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.pages.targets import living_party
from systems.skull_and_bones.rules.healing.rest import NURSED_RECOVERY_HOURS, RECOVERY_HOURS, RECOVERY_HOURS_FROM_ZERO
from systems.skull_and_bones.sheets.character import Character

_LENGTHS = (
    Option(1, pgettext_lazy("skull_and_bones", "An hour")),
    Option(8, pgettext_lazy("skull_and_bones", "A night")),
    Option(NURSED_RECOVERY_HOURS, pgettext_lazy("skull_and_bones", "Half a day")),
    Option(RECOVERY_HOURS, pgettext_lazy("skull_and_bones", "A day")),
    Option(RECOVERY_HOURS_FROM_ZERO, pgettext_lazy("skull_and_bones", "A week")),
)


def _patients(view: View[Options], draft: Draft) -> list[Option]:
    """The worst off first."""
    return listed(sorted(in_play(view, Character), key=lambda each: (not each.owner, -each.condition().rank)))


def _nurses(view: View[Options], draft: Draft) -> list[Option]:
    able = [each for each in view.all(Character) if not (each.offered or each.down)]
    return listed(each for each in able if any(talent.heals for talent in each.talents))


hint(FirstAidParams, "target", choices=_patients)

hint(RestParams, "targets", suggest=living_party)
hint(RestParams, "hours", chips=_LENGTHS)
hint(RestParams, "nurse", choices=_nurses)
