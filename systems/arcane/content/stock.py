"""The names that the game writes on sheets, besides those of its ready-mades."""

from systems.arcane.content.making.explanations import GIFTS, Gift
from systems.arcane.rules.traits.skills import Starter
from systems.arcane.system import resolver

resolver.stock(Starter, Gift, [gift.applies for gift in GIFTS.values()])
