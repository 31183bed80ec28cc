"""The moves that a character can still make this round, each with a word on what it does."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext, pgettext_lazy

from systems.cortex.actions.costs import may_act
from systems.cortex.actions.params import ActorParams
from systems.cortex.options import Options
from systems.cortex.rules.combat.attacks import BERSERK_STEPS, STEPS_PER_AIMING_ROUND
from systems.cortex.rules.combat.cover import COVER_BONUSES
from systems.cortex.rules.combat.defences import TOTAL_DEFENCE_STEPS
from systems.cortex.rules.combat.manoeuvres import THROW_PENALTIES, disarm_steps
from systems.cortex.rules.combat.movement import PACES, Pace, distance
from systems.cortex.rules.combat.rounds import ACTIONS_PER_ROUND, PENALTY_PER_EXTRA_ACTION, Posture
from systems.cortex.rules.dice import signed
from systems.cortex.rules.guns import LOOSE_BURST, TIGHT_BURST_STEPS, Burst
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fight import Fight
from systems.cortex.system import resolver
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


def _loose_burst_hint(burst: Burst) -> str:
    text = ngettext("{count} attack at {steps}", "{count} attacks at {steps}", burst.attacks)
    text = _("Three attacks at {steps}") if burst.attacks == 3 else text
    return text.format(count=burst.attacks, steps=signed(burst.skill_steps))


def _pace_hint(pace: Pace, metres: int, actions: int) -> str:
    if pace is Pace.SPRINT:
        text = ngettext("Over {metres} m, for an action", "Over {metres} m, for {count} actions", actions)
        text = text if actions else _("Over {metres} m, for free")
    elif actions > 1:
        text = _("{metres} m, for {count} actions")
    else:
        text = _("{metres} m, for an action") if actions else _("{metres} m, for free")
    return text.format(metres=metres, count=actions)


class OpenMoves:
    """What one character can do now, by group."""

    def __init__(self, view: View[Options], character: Character) -> None:
        self.view, self.character, self.round = view, character, character.stance.round
        self.options = view.options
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
            yield from self._automatic_fire()
            disarm = {
                "melee": signed(disarm_steps(self.options, ranged=False)),
                "ranged": signed(disarm_steps(self.options, ranged=True)),
            }
            yield self._move("disarm", _("At {melee}, or {ranged} from afar").format(**disarm))
            yield self._move("grapple", _("Makes an easy target"))
            throw = {
                "least": signed(-self.options[THROW_PENALTIES].least),
                "most": signed(-self.options[THROW_PENALTIES].most),
            }
            yield self._move("throw", _("At {least} to {most}").format(**throw))
        if self.may_act:
            yield self._move("feint", _("Denies the next defence"))

    def _automatic_fire(self) -> Iterator[Move]:
        if guns := [each.name for each in self.character.automatic_weapons]:
            gun: dict[str, Any] = {"weapon": guns[0]} if len(guns) == 1 else {}
            tight, loose = signed(self.options[TIGHT_BURST_STEPS]), self.options[LOOSE_BURST]
            yield self._move("burst", _("One attack at {steps}").format(steps=tight), **gun)
            yield self._move("spread_burst", _loose_burst_hint(loose), **gun)
            yield self._move("autofire", _("Everyone in a zone"), **gun)

    def postures(self) -> Iterator[Move]:
        if not (self.fight and self.may_act and self.round.posture is Posture.NORMAL and not self.round.taken):
            return
        if self.round.untouched:
            hint = _("All round, for {steps}").format(steps=signed(self.options[STEPS_PER_AIMING_ROUND]))
            yield self._move("aim", hint, at_once=True)
        if self.may_attack and not self.round.defended:
            hint = _("{steps} to attack, no defence").format(steps=signed(self.options[BERSERK_STEPS]))
            yield self._move("declare", hint, Posture.BERSERK.label, posture=Posture.BERSERK)
        hint = _("{steps} to parry and dodge").format(steps=signed(self.options[TOTAL_DEFENCE_STEPS]))
        yield self._move("declare", hint, Posture.TOTAL_DEFENCE.label, posture=Posture.TOTAL_DEFENCE)
        free, steps = self.options[ACTIONS_PER_ROUND], signed(-self.options[PENALTY_PER_EXTRA_ACTION])
        hint = ngettext("{steps} for each past the first", "{steps} for each past the first {count}", free)
        yield self._move("declare", hint.format(steps=steps, count=free), _("Several actions"), actions=free + 1)

    def _at_pace(self, pace: Pace, **params: Any) -> Move:
        metres, cost = distance(pace, self.character.speed, self.options), self.options[PACES][pace].actions
        return self._move(pace.value, _pace_hint(pace, metres, cost), **params)

    def _can_spare(self, pace: Pace) -> bool:
        """Whether its actions are left, or can still be declared."""
        return not self.round.taken or self.round.left >= self.options[PACES][pace].actions

    def movement(self) -> Iterator[Move]:
        character, this_round, sprint_actions = self.character, self.round, self.options[PACES][Pace.SPRINT].actions
        if character.down or character.holder(self.view):
            return
        if self.fight:
            bonuses = self.options[COVER_BONUSES].values()
            bonus = {"least": min(bonuses), "most": max(bonuses)}
            yield self._move("take_cover", _("Harder to hit, by {least} to {most}").format(**bonus), cover=self.cover)
            free = not self.options[PACES][Pace.WALK].actions
            may_walk = free or (self.may_act and self._can_spare(Pace.WALK))
            if may_walk and not this_round.walked and this_round.posture is not Posture.AIMING:
                yield self._at_pace(Pace.WALK, at_once=free)
            if self.may_attack:
                yield self._at_pace(Pace.RUN)
        if self.may_attack and self._can_spare(Pace.SPRINT):
            yield self._at_pace(Pace.SPRINT, actions=max(sprint_actions, this_round.declared) if self.fight else 0)

    def urgent(self) -> Iterator[Move]:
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
    open_moves = OpenMoves(view, view.get(params.actor, Character))
    groups = [
        Group(title=pgettext("cortex", "Strike"), moves=[*open_moves.urgent(), *open_moves.attacks()]),
        Group(title=pgettext("cortex", "Posture"), moves=list(open_moves.postures())),
        Group(title=pgettext("cortex", "Movement"), moves=list(open_moves.movement())),
    ]
    return Moves(name=open_moves.character.name, groups=[group for group in groups if group.moves])
