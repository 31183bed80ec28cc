"""The dialog of the plain roll."""

from systems.resolver import hint
from systems.siege.actions.rolls import RollParams
from systems.siege.pages.choices import signed_chips

hint(RollParams, "modifier", chips=signed_chips(-5, -3, -2, 2, 3))
