"""The params that every action on a siege starts from."""

from django.utils.translation import pgettext_lazy

from systems.resolver import Id, Model, piece
from systems.siege.sheets.sieges.siege import Siege


class SiegeParams(Model):
    siege: Id = piece(Siege, pgettext_lazy("siege", "Siege"))
