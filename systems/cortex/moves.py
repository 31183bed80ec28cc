"""The moves that a character can still make this round, each with a word on what it does."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from systems.cortex.character import Character
from systems.cortex.dialogs import ActorParams
from systems.cortex.rounds import may_act
from systems.cortex.stance import SPRINT_ACTIONS, Posture
from systems.cortex.system import Options, resolver
from systems.cortex.tracker import Fight
from systems.resolver import Model, Text, View


class Move(Model):
    action: str
    params: dict[str, Any]
    label: str
    hint: str
    at_once: bool
    """There is nothing to ask, so a page opens no dialog."""


class Group(Model):
    title: str
    moves: list[Move]


class Moves(Model):
    name: str
    groups: list[Group]


class Repertoire:
    def __init__(self, view: View[Options], character: Character) -> None:
        self.view, self.character, self.round = view, character, character.stance.round
        self.fight = Fight.of(view, character)
        self.cover = self.fight.cover.get(character.id) if self.fight else None

    @cached_property
    def may_act(self) -> bool:
        return may_act(self.view, self.character)

    @cached_property
    def may_attack(self) -> bool:
        return may_act(self.view, self.character, violent=True)

    def _move(self, name: str, hint: str, label: Text = "", *, at_once: bool = False, **params: Any) -> Move:
        action = resolver.actions[f"cortex.{name}"]
        params = {"actor": self.character.id, **params}
        return Move(action=action.id, params=params, label=str(label or action.label), hint=hint, at_once=at_once)

    def attacks(self) -> Iterator[Move]:
        if self.may_attack:
            yield self._move("attack", _("With a weapon, or bare-handed"))
            if automatic := [each.name for each in self.character.in_hand if each.automatic and each.ranged]:
                gun: dict[str, Any] = {} if automatic[1:] else {"weapon": automatic[0]}
                yield self._move("burst", _("One attack at +2"), **gun)
                yield self._move("spread_burst", _("Three attacks at −2"), **gun)
                yield self._move("autofire", _("Everyone in a zone"), **gun)
            yield self._move("disarm", _("At −2, or −4 from afar"))
            yield self._move("grapple", _("Makes an easy target"))
            yield self._move("throw", _("At −1 to −4"))
        if self.may_act:
            yield self._move("feint", _("Denies the next defence"))

    def postures(self) -> Iterator[Move]:
        if not (self.fight and self.may_act and self.round.posture is Posture.NORMAL and not self.round.taken):
            return
        if self.round.untouched:
            yield self._move("aim", _("All round, for +1"), at_once=True)
        if self.may_attack and not self.round.defended:
            yield self._move("declare", _("+2 to attack, no defence"), Posture.BERSERK.label, posture=Posture.BERSERK)
        defence = Posture.TOTAL_DEFENCE
        yield self._move("declare", _("+2 to parry and dodge"), defence.label, posture=defence)
        yield self._move("declare", _("−1 for each past the first"), _("Several actions"), actions=2)

    def movement(self) -> Iterator[Move]:
        character, this_round = self.character, self.round
        if character.down or character.holder(self.view):
            return
        if self.fight:
            yield self._move("take_cover", _("Harder to hit, by 4 to 16"), cover=self.cover)
            if not this_round.walked and this_round.posture is not Posture.AIMING:
                yield self._move("walk", _("{metres} m, for free").format(metres=character.speed), at_once=True)
            if self.may_attack:
                yield self._move("run", _("{metres} m, for an action").format(metres=2 * character.speed))
        if self.may_attack and (not this_round.taken or this_round.left >= SPRINT_ACTIONS):
            actions = max(SPRINT_ACTIONS, this_round.declared) if self.fight else 0
            yield self._move(
                "sprint", _("Over {metres} m, for two").format(metres=2 * character.speed), actions=actions
            )

    def pressing(self) -> Iterator[Move]:
        """What a hold or a dropped weapon calls for."""
        character = self.character
        if self.may_act and character.holder(self.view):
            yield self._move("break_free", _("Agility + Strength"))
        if self.may_act and character.stance.dropped:
            yield self._move("pick_up", character.stance.dropped[-1])
        prey = self.view.peek(character.stance.holding, Character)
        if prey and prey.holder(self.view):
            release = self._move("release", prey.name, at_once=True)
            yield release.model_copy(update={"params": {"target": prey.id}})


@resolver.query(pgettext_lazy("cortex", "Manoeuvres"), id="moves")
def moves(view: View[Options], params: ActorParams) -> Moves:
    """List the moves that a character can make now, each with the action and the params that it starts from."""
    repertoire = Repertoire(view, view.get(params.actor, Character))
    groups = [
        Group(title=pgettext("cortex", "Strike"), moves=[*repertoire.pressing(), *repertoire.attacks()]),
        Group(title=pgettext("cortex", "Posture"), moves=list(repertoire.postures())),
        Group(title=pgettext("cortex", "Movement"), moves=list(repertoire.movement())),
    ]
    return Moves(name=repertoire.character.name, groups=[group for group in groups if group.moves])
