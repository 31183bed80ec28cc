"""The ways to share a wound among the four attributes."""

from __future__ import annotations

from collections.abc import Collection

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import Invalid, Line, Message
from systems.skull_and_bones.traits import Attribute, Attributes

LOSS = Message("skull_and_bones.loss", _("{attribute} −{points}"))

Spread = dict[Attribute, int]


def even_spread(attributes: Attributes, points: int, sparing: Collection[Attribute] = ()) -> Spread:
    """Each point comes off the attribute with the most left. Ties go to social, then mental, reactive, active."""
    left = {attribute: attributes[attribute].left for attribute in reversed(Attribute)}
    spread = dict.fromkeys(Attribute, 0)
    for _point in range(points):
        attribute = max(left, key=lambda each: (left[each] > 0, each not in sparing, left[each]))
        left[attribute] -= 1
        spread[attribute] += 1
    return {attribute: taken for attribute, taken in spread.items() if taken}


def likely_spreads(attributes: Attributes, points: int) -> list[Spread]:
    """The even one, those that spare the body or the mind, then all on one attribute. Each comes once."""
    body, mind = (Attribute.ACTIVE, Attribute.REACTIVE), (Attribute.MENTAL, Attribute.SOCIAL)
    spreads = [even_spread(attributes, points, sparing) for sparing in ((), body, mind, [Attribute.ACTIVE])]
    spreads += [{attribute: points} for attribute in Attribute if attributes[attribute].left >= points]
    return [each for place, each in enumerate(spreads) if each not in spreads[:place]]


def check_spread(attributes: Attributes, points: int, spread: Spread) -> None:
    if sum(spread.values()) != points:
        raise Invalid(gettext("The points must add up to {points}.").format(points=points), field="spread")
    for attribute, taken in spread.items():
        if not 0 <= taken <= (left := attributes[attribute].left):
            message = gettext("This attribute can take 0 to {left}.")
            raise Invalid(message.format(left=left), field=f"spread.{attribute}")


def losses(spread: Spread) -> list[Line]:
    return [LOSS(attribute=attribute, points=spread[attribute]) for attribute in Attribute if spread.get(attribute)]
