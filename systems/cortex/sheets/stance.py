"""The part of a character's sheet that lasts for a fight: what they have declared, done and had done to them."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.options import Options
from systems.cortex.rules.book import MOST_STEPS
from systems.cortex.rules.combat.attacks import LONGEST_AIM
from systems.cortex.rules.combat.movement import sprint_fills_round
from systems.cortex.rules.combat.ranges import Range
from systems.cortex.rules.combat.rounds import ACTIONS_PER_ROUND, Posture, multiple_action_penalty
from systems.cortex.rules.healing.first_aid import Equipment
from systems.cortex.sheets.fields import MAX_ROWS
from systems.resolver import Id, Model, Name, field


class Round(Model):
    """What holds until the round ends."""

    posture: Posture = field(Posture.NORMAL, pgettext_lazy("cortex", "Posture"))
    declared: int = field(ACTIONS_PER_ROUND.default, _("Actions declared"), ge=1)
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

    def action_penalty(self, options: Options) -> int:
        """The steps that every skill loses to the actions declared."""
        waived = self.sprinted and sprint_fills_round(self.declared, options)
        return 0 if waived else multiple_action_penalty(self.declared, options)


class Stance(Model):
    round: Round = field(Round)
    aim: int = field(0, _("Turns spent aiming"), ge=0, le=LONGEST_AIM)
    feinted: bool = field(False, pgettext_lazy("cortex", "Feinted"))
    held_by: Id | None = None
    holding: Id | None = None
    dropped: list[Name] = field(list, _("Weapons on the ground"), max_length=MAX_ROWS)
    shared_turn_penalty: int | None = field(None, ge=0, le=MOST_STEPS)
    """While a tie on initiative is played: the wound penalty as the turn began."""

    # The last used, which the next dialog starts from.
    target: Id | None = None
    weapon: Name | None = None
    range: Range = Range.SHORT
    equipment: Equipment = Equipment.KIT
