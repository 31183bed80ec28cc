"""Whom a dialog offers to attack, to cast at, or to resist."""

from systems.arcane.options import Options
from systems.arcane.pages.drafts import drafted_roll
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.fight import Fight
from systems.resolver import Draft, Option, View, in_play, listed, opponents


def _opponents_of(view: View[Options], attacker: str | None) -> list[Option]:
    """Those in the fight first, and among them the other side. The party is those in play who have a player."""
    party = {each.id for each in in_play(view, Character) if each.owner}
    fighters = Fight.current_fighters(view)
    return listed(opponents(view, Character, attacker, fighters=fighters, in_party=lambda each: each.id in party))


def targets(view: View[Options], draft: Draft) -> list[Option]:
    return _opponents_of(view, draft.get("actor"))


def resisters(view: View[Options], draft: Draft) -> list[Option]:
    if past := drafted_roll(view, draft):
        return _opponents_of(view, past.summary.attempt.actor)
    attempt = draft.get("attempt")
    return _opponents_of(view, attempt.get("actor") if isinstance(attempt, dict) else None)


def last_target(view: View[Options], draft: Draft) -> str | None:
    """Whom the actor last attacked in this fight, if they are still offered, or else the first who is."""
    fight, offered = view.one(Fight), [option.value for option in targets(view, draft)]
    last = fight.targets.get(str(draft.get("actor"))) if fight else None
    return last if last in offered else next(iter(offered), None)
