"""The dialogs of privations, fire and falls."""

from django.utils.translation import pgettext_lazy

from systems.resolver import Draft, Option, View, hint, number_chips
from systems.skull_and_bones.actions.hazards.falls import FallParams
from systems.skull_and_bones.actions.hazards.fire import BurnParams
from systems.skull_and_bones.actions.hazards.privations import DepriveParams, RelieveParams
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.pages.choices import talent_choices, word_choices
from systems.skull_and_bones.pages.targets import living_party
from systems.skull_and_bones.rules.hazards.fire import FIRE_DAMAGE, FireSize
from systems.skull_and_bones.rules.hazards.privations import PRIVATIONS, PrivationType


def _durations(view: View[Options], draft: Draft) -> list[Option]:
    """Some usual ones, and those on which the privation turns at this table."""
    want = PrivationType.named(str(draft.get("want"))) or PrivationType.THIRST
    rate = view.options[PRIVATIONS][want]
    own = {rate.grace, rate.interval} - {0}
    if want is PrivationType.SLEEPLESSNESS:
        return number_chips(*sorted({1, 2, 3} | own))
    if want is PrivationType.SUFFOCATION:
        return [Option(seconds, f"{seconds} s") for seconds in sorted({15, 30, 60, 90, 120} | own)]
    return [Option(hours, f"{hours} h") for hours in sorted({12, 24, 36, 48, 72, 96} | own)]


def _relievable(view: View[Options], draft: Draft) -> list[Option]:
    """Only rest ends sleeplessness."""
    return word_choices(each for each in PrivationType if each is not PrivationType.SLEEPLESSNESS)


def _fires(view: View[Options], draft: Draft) -> list[Option]:
    sizes = [Option(damage, f"{size.label} · {damage}") for size, damage in view.options[FIRE_DAMAGE].items()]
    return [Option(0, pgettext_lazy("skull_and_bones", "Put out")), *sizes]


hint(DepriveParams, "targets", suggest=living_party)
hint(DepriveParams, "duration", choices=_durations)

hint(RelieveParams, "targets", suggest=living_party)
hint(RelieveParams, "want", choices=_relievable)

hint(BurnParams, "size", choices=_fires, suggest=lambda view, draft: view.options[FIRE_DAMAGE][FireSize.TORCH])

hint(FallParams, "metres", suggest=lambda view, draft: 3)
hint(FallParams, "talent", choices=talent_choices)
