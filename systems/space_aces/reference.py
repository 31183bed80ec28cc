"""The rules at a glance."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from systems.resolver import Grid, Paragraphs
from systems.space_aces.system import Options, Scale, Size, resolver


@resolver.chapter(gettext_lazy("Powers of the mind"), "use_power", "meditate")
def powers(options: Options) -> Paragraphs:
    costs = [(size, *(options.cost(size, scale) for scale in Scale)) for size in Size]
    return [
        _("A power belongs to a domain: Detection, Control or Alteration. An adept uses only those they have learnt."),
        Grid((_("Size of the target"), *(scale.label for scale in Scale)), costs),
        _("Pay that much Concentration, and it works: there is no roll. Meditating restores it all."),
    ]
