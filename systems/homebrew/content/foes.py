"""A foe from a name and a word."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.homebrew.options import Game, Trait
from systems.homebrew.rules.traits import usual_values
from systems.homebrew.sheets.characters import Character, checked
from systems.homebrew.system import resolver
from systems.resolver import Model, Name, Word, field, number_chips


class Strength(Word, code="homebrew.Strength"):
    WEAK = "weak", pgettext_lazy("foe", "Weak")
    ORDINARY = "ordinary", pgettext_lazy("foe", "Ordinary")
    TOUGH = "tough", pgettext_lazy("foe", "Tough")
    FEARSOME = "fearsome", pgettext_lazy("foe", "Fearsome")


def rating(trait: Trait, strength: Strength) -> int:
    """An ordinary foe is at the start, a fearsome one at the top, and the others halfway to either end."""
    values = usual_values(trait)
    start, top = values.index(trait.start), len(values) - 1
    return values[(start // 2, start, (start + top + 1) // 2, top)[strength.rank]]


class FoeParams(Model):
    strength: Strength = field(Strength.ORDINARY, pgettext_lazy("foe", "Strength"))
    count: int = field(1, _("How many"), ge=1, le=50, chips=number_chips(1, 2, 3, 5))
    traits: dict[Name, int] = field(
        dict, _("Traits"), help=_("Those that are to differ from what its strength gives."), max_length=200, more=True
    )


@resolver.quick_foe
def quick_foe(params: FoeParams, options: Game) -> Character:
    """Add foes with every trait at one `strength`, but for those in `traits`."""
    usual = {trait.name: rating(trait, params.strength) for trait in options.traits}
    return Character(traits=usual | checked(options.traits, params.traits, "traits"))
