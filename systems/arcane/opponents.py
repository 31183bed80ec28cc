"""Whom a form offers to attack, to cast at, or to resist."""

from collections.abc import Sequence

from systems.arcane.character import Character
from systems.arcane.fight import Fight
from systems.arcane.sequels import PastRoll
from systems.arcane.system import Options
from systems.resolver import Draft, Option, View, fold, in_play, listed


def _opponents(view: View[Options], attacker: str | None) -> list[Option]:
    """Everyone else who is in play: those in the fight first, and among them the other side."""
    known = in_play(view, Character)
    owned, fight = any(each.id == attacker and each.owner for each in known), view.one(Fight)
    others = [each for each in known if each.id != attacker]
    others.sort(
        key=lambda each: (bool(fight and each.id not in fight.order), bool(each.owner) == owned, fold(each.name))
    )
    return listed(others)


def targets(view: View[Options], draft: Draft) -> Sequence[Option]:
    return _opponents(view, draft.get("actor"))


def resisters(view: View[Options], draft: Draft) -> Sequence[Option]:
    if past := PastRoll.drafted(view, draft):
        return _opponents(view, past.recap.attempt.actor)
    attempt = draft.get("attempt")
    return _opponents(view, attempt.get("actor") if isinstance(attempt, dict) else None)


def last_target(view: View[Options], draft: Draft) -> str | None:
    fight, living = view.one(Fight), [option.value for option in targets(view, draft)]
    last = fight.targets.get(str(draft.get("actor"))) if fight else None
    return last if last in living else next(iter(living), None)
