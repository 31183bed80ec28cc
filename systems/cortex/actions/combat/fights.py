"""Running a fight: starting, joining, leaving and ending it, and passing the turn."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.actions.combat.initiative import (
    TurnResult,
    call_turn,
    follow_new_order,
    roll_initiative,
    set_initiative,
    settle_initiatives,
)
from systems.cortex.actions.harm.endurance import call_for_round_tests
from systems.cortex.options import Options
from systems.cortex.rules.combat.rounds import ACTIONS_PER_ROUND, Posture
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fight import Fight
from systems.cortex.sheets.stance import Round, Stance
from systems.cortex.system import resolver
from systems.resolver import Id, Message, Model, Table, TurnActions, field, piece

DONE = Message("cortex.done", _("{name} is done for this round."), place="quiet")
CARRIES = Message("cortex.carries", _("{name} pays for last round's defences: −{steps} on every skill."), place="quiet")


class JoinFightParams(Model):
    actor: Id = piece(Character, _("Character"), acts=True)
    initiative: int | None = field(
        None, pgettext_lazy("cortex", "Initiative"), help=_("Left blank, it is rolled."), ge=0, le=1000, public=True
    )


@resolver.fight
class Fights(TurnActions[Fight, Character]):
    ends_with_scene = False  # `scenes.end_combat` ends it, since it has work to do even with no fight
    join_label = pgettext_lazy("cortex", "Initiative")

    def start(self, table: Table[Options], fighters: list[Character], params: Any) -> TurnResult:
        """Roll Agility + Alertness for each fighter, in the order given. It holds for the whole fight."""
        fight = table.add(Fight())
        for fighter in fighters:
            _grant_actions(fighter, table.options)
        roll_initiative(table, fight, fighters)
        fight.next_round(table)
        return call_turn(table, fight)

    def join(self, table: Table[Options], fight: Fight, character: Character, params: JoinFightParams) -> None:
        """Add a fighter, or give one who is already in the fight another initiative."""
        if newcomer := character.id not in fight.initiative:
            fight.admit(table, character)
            _grant_actions(character, table.options)
        fight.just_rolled = [each for each in fight.just_rolled if each != character.id]
        if params.initiative is None:
            roll_initiative(table, fight, [character])
        else:
            set_initiative(table, fight, character, params.initiative)
        if not (newcomer or character.head.hidden):
            follow_new_order(table, fight)

    def leave(self, table: Table[Options], fight: Fight, character: Character, params: Any) -> None:
        """Take a fighter out."""
        settle_initiatives(table, fight, only=character)
        super().leave(table, fight, character, params)
        character.stance = Stance()
        if not fight.called(table):
            follow_new_order(table, fight)

    def end(self, table: Table[Options], fight: Fight) -> None:
        """Put the tracker away. Holds end, and weapons are picked up."""
        clear_stances(table)
        settle_initiatives(table, fight)
        super().end(table, fight)

    def next_turn(self, table: Table[Options], fight: Fight) -> TurnResult:
        """End the turn: the GM for all who share it, a player for their own. After the last, a new round begins."""
        acting = fight.on_turn(table)
        done = fight.ending_turn(table, acting)
        settle_initiatives(table, fight)
        for fighter in done:
            fighter.stance.shared_turn_penalty = None
            fight.acted.append(fighter.id)
        if len(done) < len(acting):
            for fighter in done:
                table.say(DONE(name=fighter))
            still_acting = [each.id for each in acting if each.id not in fight.acted]
            return TurnResult(round=fight.round, acting=still_acting)
        if not fight.to_come(table):
            _begin_round(table, fight)
        return call_turn(table, fight)


def _grant_actions(fighter: Character, options: Options) -> None:
    """Those that carry no penalty need not be declared."""
    fighter.stance.round.declared = max(fighter.stance.round.declared, options[ACTIONS_PER_ROUND])


def _begin_round(table: Table[Options], fight: Fight) -> None:
    fight.acted = []
    fight.next_round(table)
    for fighter in fight.lined_up(table):
        stance = fighter.stance
        if stance.round.posture is not Posture.AIMING:
            stance.aim = 0
        stance.round = Round(declared=table.options[ACTIONS_PER_ROUND], carried=fighter.steps_owed)
        if stance.round.carried:
            table.say(CARRIES(name=fighter, steps=stance.round.carried))
    call_for_round_tests(table)


def clear_stances(table: Table[Options]) -> None:
    for character in table.all(Character):
        character.stance = Stance()
