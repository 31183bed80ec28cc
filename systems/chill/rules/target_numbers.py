"""How a trait's rating becomes a target number: in which order each term applies. Each keeps its label, for the log."""

from collections.abc import Collection, Iterable

from systems.chill.options import Options
from systems.chill.rules.combat.reactions import after_failed_reaction
from systems.chill.rules.harm.injuries import INJURIES, Injury
from systems.chill.rules.harm.traumas import TRAUMAS, Trauma
from systems.chill.rules.traits import Term, Trait
from systems.resolver import Sum


def with_hindrances(
    rating: Sum,
    trait: Trait,
    options: Options,
    *,
    halved: bool,
    injuries: Collection[Injury],
    traumas: Collection[Trauma],
) -> Sum:
    """A rating, first halved after a failed reaction, then less the penalties of the ticked boxes.

    Our ruling: lost stamina and willpower do not lower it as well.
    """
    target = after_failed_reaction(rating, options) if halved else rating
    if trait.attribute in INJURIES.penalises:
        target = target.plus(-INJURIES.penalty(injuries, options), Term.INJURY)
    if trait.attribute in TRAUMAS.penalises:
        target = target.plus(-TRAUMAS.penalty(traumas, options), Term.TRAUMA)
    return target


def with_circumstances(
    target: Sum, modifier: int, *, edges: Iterable[tuple[str, int]], drawbacks: Iterable[tuple[str, int]]
) -> Sum:
    """Adds the difficulty and the edges that apply, and takes off the drawbacks. Each is a name and a modifier."""
    return target.plus(modifier, Term.MODIFIER).plus_each(edges).plus_each((name, -worth) for name, worth in drawbacks)
