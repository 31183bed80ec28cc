"""Whom a dialog offers to aim at."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any

from systems.resolver.play.scene import C, in_play
from systems.resolver.play.view import View
from systems.resolver.values.words import name_order


def opponents(
    view: View[Any],
    kind: type[C],
    actor: str | None,
    *,
    fighters: Collection[str] = (),
    fallen: Callable[[C], bool] = lambda character: False,
    in_party: Callable[[C], bool] = lambda character: character.for_a_player,
    dead_too: bool = False,
) -> list[C]:
    """Everyone in play but the actor, likeliest first: not `fallen`, among the `fighters`, on the other side, by name.

    The viewer may not be able to read them, so `fallen` and `in_party` must use only what a look tells.
    """
    own = view.peek(actor, kind)
    side = bool(own and in_party(own))
    others = [each for each in in_play(view, kind, dead_too=dead_too) if each.id != actor]
    return sorted(
        others, key=lambda each: (fallen(each), each.id not in fighters, in_party(each) == side, name_order(each.name))
    )
