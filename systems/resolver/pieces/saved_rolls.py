"""The formulas that a character keeps on their sheet, by name."""

from __future__ import annotations

from typing import Annotated

from django.utils.translation import gettext_lazy as _
from pydantic import StringConstraints, field_validator

from systems.resolver.notation.parsing import MAX_LENGTH, parse
from systems.resolver.values.fields import UNNAMED, Model, Name, field
from systems.resolver.values.refusals import Invalid

MOST_SAVED_ROLLS = 50


class SavedRoll(Model):
    name: Name = field(UNNAMED, _("Name"))
    formula: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_LENGTH)] = field(
        "d6", _("Dice"), help=_("Such as 2d6+3. It can name this character's traits."), formula=True
    )

    @field_validator("formula")
    @classmethod
    def _reads(cls, formula: str) -> str:
        """Its names are checked when it is rolled: a trait may come and go."""
        try:
            parse(formula)
        except Invalid as fault:
            raise ValueError(fault.detail) from None
        return formula

    @property
    def expression(self) -> str:
        """With its name as the label, unless it has one."""
        return self.formula if parse(self.formula).label else f"{parse(self.formula).text} # {self.name}"[:MAX_LENGTH]
