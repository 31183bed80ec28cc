"""The params that the actions of a battle start from."""

from django.utils.translation import pgettext_lazy

from systems.resolver import Id, Model, actor, field, piece
from systems.siege.actions.params import modifier_field
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.battles.battle import Battle


class BattleParams(Model):
    battle: Id = piece(Battle, pgettext_lazy("siege", "Battle"))


class UnitParams(Model):
    actor: Id = actor(Unit, pgettext_lazy("siege", "Unit"))


class CircumstanceParams(Model):
    """What the table agrees should weigh on a roll."""

    modifier: int = modifier_field()
    advantage: bool = field(False, pgettext_lazy("siege", "Advantage"), more=True, term=True)
    disadvantage: bool = field(False, pgettext_lazy("siege", "Disadvantage"), more=True, term=True)


class UnitRollParams(CircumstanceParams):
    actor: Id = actor(Unit, pgettext_lazy("siege", "Unit"))
