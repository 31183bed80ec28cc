"""One attack outside the rounds of a fight, which waits for each target to choose a stance."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Choice, Decision, Message, Model, Table, field
from systems.skull_and_bones.actions.combat.clashes import Clash
from systems.skull_and_bones.actions.combat.throws import who_throws
from systems.skull_and_bones.actions.combat.validation import check_spending
from systems.skull_and_bones.actions.rolls.pools import can_add_dice
from systems.skull_and_bones.actions.rolls.throws import Throw
from systems.skull_and_bones.actions.rolls.types import SINGLE_ATTACK
from systems.skull_and_bones.actions.rolls.waiting import is_automatic
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.stances import DEFENSIVE_ATTRIBUTE, OFFENSIVE_ATTRIBUTE, Stance
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Move
from systems.skull_and_bones.system import resolver

TAKES_STANCE = Message(
    "skull_and_bones.takes_stance",
    _("{name}: {stance}."),
    place="working",
    sentences={
        Stance.OFFENSIVE: _("{name} strikes back."),
        Stance.DEFENSIVE: pgettext_lazy("skull_and_bones", "{name} defends."),
        Stance.UNAWARE: _("{name} is caught unaware."),
    },
)
IS_ATTACKED = Message("skull_and_bones.is_attacked", _("{name} is attacked by {attacker}."))
DEFEND = Message("skull_and_bones.defend", _("Defend"))
STRIKE_BACK = Message("skull_and_bones.strike_back", _("Strike back"))
WITH_ANIMUS = Message("skull_and_bones.with_animus", _("With Animus…"))


class AttackResult(Model):
    successes: int = field(public=True)
    opposing_successes: int = field(public=True)
    damage: int = field(public=True)
    damage_taken: int = field(public=True)
    jammed: bool = field(public=True)


def answering_move(target: Character, attacker: str, stance: Stance, **spending: Any) -> Move:
    """An offensive target strikes back with what it has in hand, if that works."""
    weapon = target.weapon_in_hand()
    name = (
        weapon.name if weapon and weapon.is_ready(target.house_rules) and not target.figures_of(weapon).bands else None
    )
    return Move(actor=target.id, stance=stance, ordered=True, targets=[attacker], weapon=name, **spending)


@resolver.kind("attack", pgettext_lazy("skull_and_bones", "Attack"))
class AttackRoll(Clash):
    """Its first move is the attacker's, and the others are the targets'."""

    cancel_label = pgettext_lazy("skull_and_bones", "Cancel the attack")
    attack_type = SINGLE_ATTACK

    black: list[str] = []
    """Those among them whose fall earns Animus."""

    @property
    def attacker(self) -> str:
        return self.moves[0].actor

    def waits_on(self, table: Table[Options]) -> list[str]:
        return [move.actor for move in self.moves]

    def calls(self, table: Table[Options]) -> list[Decision]:
        return [self._ask_stance(table, table.get(move.actor, Character)) for move in self.moves if not move.ordered]

    def _ask_stance(self, table: Table[Options], target: Character) -> Decision:
        params = {"roll": self.id, "actor": target.id}
        choices = [
            Choice(DEFEND(), "skull_and_bones.respond", params | {"stance": Stance.DEFENSIVE.value}),
            Choice(STRIKE_BACK(), "skull_and_bones.respond", params | {"stance": Stance.OFFENSIVE.value}),
        ]
        if can_add_dice(target, OFFENSIVE_ATTRIBUTE) or can_add_dice(target, DEFENSIVE_ATTRIBUTE):
            choices.append(Choice(WITH_ANIMUS(), "skull_and_bones.respond", params, dialog=True))
        prompt = IS_ATTACKED(name=target, attacker=table.get(self.attacker, Character))
        return Decision(
            f"stance-{target.id}", target, prompt, choices, _("Caught unaware"), essential=bool(target.owner)
        )

    def take_stance(self, table: Table[Options], target: Character, stance: Stance, **spending: Any) -> None:
        move = answering_move(target, self.attacker, stance, **spending)
        check_spending(move, target)
        self.replace_move(move)
        table.say(TAKES_STANCE(name=target, stance=stance))

    def take_default(self, table: Table[Options], decision: Decision) -> None:
        """An NPC that answers by itself defends. Whoever declines to answer is caught unaware."""
        if self.thrown or not isinstance(decision.by, Character):
            super().take_default(table, decision)
        else:
            self.take_stance(table, decision.by, Stance.DEFENSIVE if is_automatic(table, decision) else Stance.UNAWARE)

    def advance(self, table: Table[Options]) -> None:
        if not self.thrown and all(move.ordered for move in self.moves):
            self.call_for_dice(table, who_throws(self.moves))
        super().advance(table)

    def victors_over(self, table: Table[Options], victim: Character) -> list[str]:
        return [blow.attacker for blow in self.blows if blow.target == victim.id and victim.id in self.black]

    def standing(self, table: Table[Options]) -> AttackResult:
        target, tally = self.moves[1].actor, self.tally(table)
        own, theirs = self._first_throw_of(self.attacker), self._first_throw_of(target)
        return AttackResult(
            successes=own.successes,
            opposing_successes=theirs.successes,
            damage=tally.taken_by(target),
            damage_taken=tally.taken_by(self.attacker),
            jammed=own.lost,
        )

    def _first_throw_of(self, character: str) -> Throw:
        return next((each for each in self.hands if each.actor == character), Throw())

    def land(self, table: Table[Options]) -> AttackResult:
        result = self.standing(table)
        self.tally(table).deal(self.victors_over)
        return result
