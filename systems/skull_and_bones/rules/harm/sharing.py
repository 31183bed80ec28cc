"""The victim shares a wound among the four attributes. These are the ways that are offered, or taken by default."""

from collections.abc import Collection, Mapping

from systems.skull_and_bones.rules.traits import Attribute

Spread = dict[Attribute, int]
"""The points that come off each attribute."""

_BODY = (Attribute.ACTIVE, Attribute.REACTIVE)
_MIND = (Attribute.MENTAL, Attribute.SOCIAL)


def even_spread(left: Mapping[Attribute, int], points: int, sparing: Collection[Attribute] = ()) -> Spread:
    """Each point comes off the attribute with the most left. Ties go to social, then mental, reactive, active."""
    remaining = {attribute: left[attribute] for attribute in reversed(Attribute)}
    for _point in range(points):
        remaining[max(remaining, key=lambda each: (remaining[each] > 0, each not in sparing, remaining[each]))] -= 1
    return {attribute: taken for attribute in Attribute if (taken := left[attribute] - remaining[attribute])}


def likely_spreads(left: Mapping[Attribute, int], points: int) -> list[Spread]:
    """The even one, those that spare the body or the mind, then all on one attribute. Each comes once."""
    spreads = [even_spread(left, points, sparing) for sparing in ((), _BODY, _MIND, [Attribute.ACTIVE])]
    spreads += [{attribute: points} for attribute in Attribute if left[attribute] >= points]
    return [each for place, each in enumerate(spreads) if each not in spreads[:place]]
