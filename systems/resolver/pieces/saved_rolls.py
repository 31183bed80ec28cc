"""The formulas that a character keeps on their sheet, by name."""

from __future__ import annotations

from django.utils.translation import gettext_lazy as _

from systems.resolver.notation.parsing import MAX_LENGTH, parse
from systems.resolver.notation.text import FormulaText
from systems.resolver.values.fields import UNNAMED, Model, Name, field

MOST_SAVED_ROLLS = 50


class SavedRoll(Model):
    name: Name = field(UNNAMED, _("Name"))
    formula: FormulaText = field(
        "d6", _("Dice"), help=_("Such as 2d6+3. It can name this character's traits."), formula=True
    )

    @property
    def expression(self) -> str:
        """With its name as the label, unless it has one."""
        return self.formula if parse(self.formula).label else f"{parse(self.formula).text} # {self.name}"[:MAX_LENGTH]
