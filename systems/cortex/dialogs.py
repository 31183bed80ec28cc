"""What the actions' dialogs have in common: whose they are, and whom they offer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext_lazy as _

from systems.cortex.character import Character
from systems.cortex.system import Options
from systems.cortex.tracker import Fight
from systems.resolver import Draft, Id, Model, Option, Text, View, Waiting, actor, fold, in_play, number_chips, piece


class ActorParams(Model):
    actor: Id = actor(Character, _("Character"))


def in_dialog(view: View[Options], draft: Draft) -> Character | None:
    """Whose dialog this is: its actor's or, when it answers a waiting roll, the last piece's that the roll is about."""
    roll = view.load(draft["roll"]) if draft.get("roll") else None
    answering = roll.about[-1] if isinstance(roll, Waiting) and view.caller in roll.known_to() else None
    return view.find(draft.get("actor") or answering, Character)


def point_choices(view: View[Options], draft: Draft) -> Sequence[Option]:
    character = in_dialog(view, draft)
    return number_chips(*range(1, character.plot_points + 1)) if character else []


def on_the_scene(view: View[Options]) -> list[Character]:
    """All whom the viewer knows of, readable or not: use only what anyone can tell by looking."""
    return sorted(in_play(view, Character, dead_too=True), key=lambda each: fold(each.name))


def opponents(view: View[Options], draft: Draft) -> Sequence[Option]:
    """The likeliest first: standing, in the fight, and on the other side."""
    attacker, fight = in_dialog(view, draft) or Character(), view.one(Fight) or Fight()
    others = [each for each in on_the_scene(view) if each.id != attacker.id]
    others = [each for each in others if not each.dead] or others
    others.sort(
        key=lambda each: (each.down, each.id not in fight.initiative, each.for_a_player == attacker.for_a_player)
    )

    def label(target: Character) -> str:
        state = target.condition() if target.down else fight.cover.get(target.id)
        return f"{target.name} · {state.label}" if state else target.name

    return [Option(each.id, label(each)) for each in others]


def _last_target(view: View[Options], draft: Draft) -> str | None:
    target = view.peek((in_dialog(view, draft) or Character()).stance.target, Character)
    return target.id if target and not target.down else None


def target_field(label: Text) -> Any:
    return piece(Character, label, choices=opponents, suggest=_last_target)
