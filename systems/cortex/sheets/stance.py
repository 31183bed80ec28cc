"""The part of a character's sheet that lasts for a fight: what they have declared, done and had done to them."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.rules.combat.attacks import MAX_AIMING_ROUNDS, aim_steps
from systems.cortex.rules.combat.defences import carried_penalty
from systems.cortex.rules.combat.movement import sprint_fills_round
from systems.cortex.rules.combat.ranges import Range
from systems.cortex.rules.combat.rounds import ACTIONS_PER_ROUND, Posture, multiple_action_penalty
from systems.cortex.rules.harm.wounds import SERIOUS_WOUND_PENALTY
from systems.cortex.rules.healing.first_aid import Equipment
from systems.cortex.sheets.fields import MAX_ROWS
from systems.resolver import Id, Model, Name, field


class Round(Model):
    """What holds until the round ends."""

    posture: Posture = field(Posture.NORMAL, pgettext_lazy("cortex", "Posture"))
    declared: int = field(ACTIONS_PER_ROUND, _("Actions declared"), ge=1)
    taken: int = field(0, _("Actions taken"), ge=0)
    defences: int = field(0, _("Parries and dodges"), ge=0)
    defended: bool = False
    """Innate defences too, which are free but rule out going berserk."""
    walked: bool = False
    sprinted: bool = False
    """And did nothing else, which waives the penalty for the sprint's actions."""
    carried: int = field(0, _("Steps lost to last round's defences"), ge=0)

    @property
    def left(self) -> int:
        """The declared actions that are yet to be taken."""
        return max(0, self.declared - self.taken)

    @property
    def untouched(self) -> bool:
        return not (self.taken or self.defences or self.walked)

    @property
    def action_penalty(self) -> int:
        """The steps that every skill loses to the actions declared."""
        return 0 if self.sprinted and sprint_fills_round(self.declared) else multiple_action_penalty(self.declared)

    @property
    def penalty(self) -> int:
        return self.action_penalty + self.carried

    @property
    def owed(self) -> int:
        """The steps that this round's defences will cost in the next."""
        return carried_penalty(self.defences, self.left)


class Stance(Model):
    round: Round = field(Round)
    aim: int = field(0, _("Turns spent aiming"), ge=0, le=MAX_AIMING_ROUNDS)
    feinted: bool = field(False, pgettext_lazy("cortex", "Feinted"))
    held_by: Id | None = None
    holding: Id | None = None
    dropped: list[Name] = field(list, _("Weapons on the ground"), max_length=MAX_ROWS)
    shared_turn_penalty: int | None = field(None, ge=0, le=SERIOUS_WOUND_PENALTY)
    """While a tie on initiative is played: the wound penalty as the turn began."""

    # The last used, which the next dialog starts from.
    target: Id | None = None
    weapon: Name | None = None
    range: Range = Range.SHORT
    equipment: Equipment = Equipment.KIT

    @property
    def aim_steps(self) -> int:
        return aim_steps(self.aim)
