"""The roll of a rescue, and what its success changes."""

from collections.abc import Collection

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.action_system.spending import spend_reaction, tell_reaction_cost
from systems.arcane.actions.action_system.upkeep import end_spell, sustain_spell
from systems.arcane.actions.params import ActorParams, event_param, fatigue_param
from systems.arcane.actions.rescues.eligibility import find_rescuable
from systems.arcane.actions.rescues.offers import RescueOffer, offers_for, withdraw_offers
from systems.arcane.actions.rescues.thresholds import is_modified, needed_by, tell_needed
from systems.arcane.actions.rolls.past_rolls import note_follow_up
from systems.arcane.actions.rolls.throws import ROLLED, Throw
from systems.arcane.actions.rolls.types import RESCUE
from systems.arcane.actions.rolls.waiting import Roll
from systems.arcane.options import Options
from systems.arcane.rules.opposition import Mode
from systems.arcane.rules.rescues import grade_rescue, odds_over, verdict_after_rescue
from systems.arcane.rules.rolls.outcomes import Outcome, face
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.roll_notes import FollowUp, is_noted
from systems.arcane.system import resolver
from systems.resolver import EVERYONE, Forbidden, Id, Message, Model, Odds, Table, View, field, overtake, piece

TRIES = Message("arcane.tries_rescue", _("{name} tries to rescue {partner}."), place="told")
RESCUED = Message(
    "arcane.rescued",
    _("{partner} is rescued: their failure becomes a success."),
    place="outcome",
    tone="good",
    brief=_("{partner} is rescued."),
    overturns=True,
)
AFTER_ALL = Message("arcane.after_all", _("In the end: {verdict}."), place="outcome", brief="{verdict}")
NOT_RESCUED = Message(
    "arcane.not_rescued", _("The rescue comes to nothing, and {partner} still fails."), place="outcome", tone="bad"
)


class RescueResult(Model):
    rescued: bool = field(public=True)
    needed: int = field(public=True)
    roll: int = field(public=True)
    outcome: Outcome = field(public=True)


class VeiledRescueResult(RescueResult):
    """Of a modified rescue, whose roller's sheet is not for everyone to read."""

    needed: int = field()


class RescueThrow(Throw):
    """Its threshold is the failed roll, which it must reach."""

    def outcome(self, options: Options) -> Outcome:
        return grade_rescue(self.roll, self.threshold.total, options)

    def tell(self, table: Table[Options]) -> None:
        outcome = self.outcome(table.options)
        tell_needed(table, self.character(table), self.threshold)
        table.say(ROLLED(name=self.character(table), roll=face(self.roll, outcome), outcome=outcome))


@resolver.kind("rescue", pgettext_lazy("arcane", "Rescue"))
class RescueRoll(Roll):
    check: RescueThrow = RescueThrow()
    origin: str = ""
    partner: str = ""
    caster: str = ""
    """Whose `spell` hangs on it: the partner's, or that of whoever they failed to resist."""
    mode: Mode | None = None
    """The mode of the failed test, if that was an opposed one."""
    victim: str = ""
    """Whom the failed test may wound. It is not the partner if they parried for an ally."""

    def waits_on(self, table: Table[Options]) -> Collection[str]:
        return [each for each in (self.partner, self.victim, self.spell and self.caster) if each]

    def aimed_at(self, throw: Throw) -> str:
        return self.partner

    def result(self, view: View[Options]) -> RescueResult:
        outcome = self.check.outcome(view.options)
        needed, rescuer = self.check.threshold, view.load(self.check.actor)
        veiled = is_modified(needed) and not (rescuer and rescuer.readers() == EVERYONE)
        result = VeiledRescueResult if veiled else RescueResult
        return result(rescued=outcome.succeeds, needed=needed.total, roll=self.check.roll, outcome=outcome)

    def land(self, table: Table[Options]) -> Model:
        rescued = self.succeeds(table)
        table.say((RESCUED if rescued else NOT_RESCUED)(partner=table.get(self.partner, Character)))
        if rescued and not is_noted(table, self.origin, FollowUp.RESCUED):
            self._reverse_failure(table)
        return self.result(table)

    def _reverse_failure(self, table: Table[Options]) -> None:
        note_follow_up(table, self.origin, FollowUp.RESCUED, self.partner)
        withdraw_offers(table, self.origin, self.partner)
        attempt_rescued = self.caster == self.partner
        if self.mode:
            table.say(AFTER_ALL(verdict=verdict_after_rescue(self.mode, attempt_rescued=attempt_rescued)))
        if self.spell and (caster := table.find(self.caster, Character)):
            (sustain_spell if attempt_rescued else end_spell)(table, caster, self.spell)


def is_being_rescued(view: View[Options], origin: str) -> bool:
    """Whether a rescue of this test has succeeded, and only waits to be kept."""
    return any(roll.origin == origin and roll.succeeds(view) for roll in view.known(RescueRoll))


def settle_rescues(table: Table[Options], origin: str) -> None:
    for roll in table.all(RescueRoll):
        if roll.origin == origin:
            overtake(table, roll)


class RescueParams(ActorParams):
    event: int = event_param()
    offer: Id | None = piece(RescueOffer, _("Offer of a rescue"), None)
    fatigue: int = fatigue_param(more=True)


def rescue_odds(view: View[Options], params: RescueParams) -> Odds:
    rescuer = view.get(params.actor, Character)
    _past, failure = find_rescuable(view, params.event, rescuer)
    needed = needed_by(view, rescuer, failure.roll)
    tell_needed(view, rescuer, needed)
    tell_reaction_cost(view, rescuer)
    return odds_over(needed.total, view.options)


@resolver.action(pgettext_lazy("arcane", "Rescue"), id="rescue", result=RescueResult, odds=rescue_odds)
def rescue(table: Table[Options], params: RescueParams) -> Model:
    """Roll at or above a partner's failed roll, to make it a success. A player needs an offer that the GM granted."""
    rescuer = table.get(params.actor, Character)
    past, failure = find_rescuable(table, params.event, rescuer)
    partner = table.get(failure.actor, Character)
    offers = [offer for offer in offers_for(table, past.origin) if offer.actor == rescuer.id]
    if not (table.caller.is_gm or any(offer.granted for offer in offers)):
        raise Forbidden(gettext("The GM has to grant this rescue first."))
    spend_reaction(table, rescuer)
    for offer in offers:
        table.remove(offer)
    past.follow_up(table, FollowUp.RESCUE_TRIED, rescuer.id)
    table.say(TRIES(name=rescuer, partner=partner))
    needed = needed_by(table, rescuer, failure.roll)
    throw = RescueThrow(actor=rescuer.id, threshold=needed, fatigue=params.fatigue, made_for=RESCUE.id)
    return RescueRoll(
        check=throw.make(table),
        origin=past.origin,
        partner=partner.id,
        caster=past.summary.attempt.actor,
        mode=past.summary.mode,
        victim=past.summary.victim(table.options) or "",
        spell=past.summary.spell or "",
        about=[rescuer.id, partner.id],
    ).proceed(table)
