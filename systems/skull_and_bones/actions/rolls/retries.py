"""Trying a failed test again."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, Model, Name, Odds, Refused, Table, View, Who, field
from systems.skull_and_bones.actions.params import ActorParams, Pool, difficulty_field
from systems.skull_and_bones.actions.requirements import require_able, require_animus
from systems.skull_and_bones.actions.rolls.difficulty_rolls import TestResult, pool_odds
from systems.skull_and_bones.actions.rolls.plain_rolls import PlainRoll, attempt_of
from systems.skull_and_bones.actions.rolls.rerolls import reroll_with, why_not_activate
from systems.skull_and_bones.actions.rolls.throws import SUCCESSES, Throw
from systems.skull_and_bones.actions.rolls.types import RETRY
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.rolls.rerolls import activation_cost, rerolled_places
from systems.skull_and_bones.rules.rolls.retries import Try, may_retry
from systems.skull_and_bones.rules.traits import Attribute, Colour, MoralTrait, virtue_or_vice
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Spending
from systems.skull_and_bones.sheets.states import Failure
from systems.skull_and_bones.system import resolver

TRIES_AGAIN = Message("skull_and_bones.tries_again", _("{name} tries again, and needs {needed}."), place="told")
RULED_OUT = Message("skull_and_bones.ruled_out", _("{name} gets no second try."), place="told")


class RetryParams(ActorParams, Spending):
    difficulty: int | None = difficulty_field(None, none=_("As before"))
    trait: Name | None = field(None, _("Bring another virtue or vice to it"))
    attribute: Attribute | None = field(None, help=_("That of the failed test. It only tells a form what to offer."))


def _untried_trait(character: Character, last: Failure, pool: Pool, name: str) -> MoralTrait:
    named = virtue_or_vice(name)
    trait = next((each for each in character.moral_traits() if each.name is named and named not in last.traits), None)
    if trait is None:
        raise Refused(gettext("Choose a virtue or a vice that has not been tried yet."), field="trait")
    if reason := why_not_activate(character, Throw.of(pool), trait):
        raise Refused(reason, field="trait")
    on_dice = pool.black if trait.colour is Colour.BLACK else pool.white
    if cost := activation_cost(0, character.house_rules):
        require_animus(character, trait.colour, on_dice + cost, "trait")
    return trait


def _plan_retry(character: Character, params: RetryParams) -> tuple[Pool, Failure, MoralTrait | None]:
    """The pool, what is noted if it fails again, and the new trait. Refuses a retry that nothing justifies."""
    if (last := character.failure) is None:
        raise Refused(gettext("{name} has no failed test that can be tried again.").format(name=character.name))
    pool = Pool(
        actor=character.id, attribute=last.attribute, talent=last.talent, stealth=last.stealth, **params.spending()
    )
    attempt = attempt_of(character, pool, params.difficulty or last.difficulty)
    trait = _untried_trait(character, last, pool, params.trait) if params.trait else None
    before, now = Try(last.difficulty, last.ability, last.animus), Try(attempt.difficulty, attempt.ability, pool.animus)
    if not may_retry(before, now, new_trait=trait is not None):
        raise Refused(gettext("Nothing has changed since the last try."))
    attempt.traits = [*last.traits, *([trait.name.value] if trait else [])]
    return pool, attempt, trait


def retry_odds(view: View[Options], params: RetryParams) -> Odds:
    pool, attempt, _trait = _plan_retry(view.get(params.actor, Character), params)
    return pool_odds(view, RETRY, pool, attempt.difficulty)


@resolver.action(
    _("Try again"),
    id="retry",
    help=_("A retry needs an easier task, a better trait, more Animus than last time, or another virtue or vice."),
    result=TestResult,
    odds=retry_odds,
)
def retry(table: Table[Options], params: RetryParams) -> Model:
    """Retry the character's last failed test. A `trait` that justifies it is its free activation."""
    character = table.get(params.actor, Character)
    require_able(table, character)
    pool, attempt, trait = _plan_retry(character, params)
    table.say(TRIES_AGAIN(name=character, needed=SUCCESSES(count=attempt.difficulty)))
    roll = PlainRoll(difficulty=attempt.difficulty, attempt=attempt).roll(table, RETRY, pool)
    if trait and not roll.succeeded and rerolled_places(roll.throw.faces, trait.rating):
        reroll_with(table, roll.throw, roll.throw, trait)
    return roll.proceed(table)


@resolver.action(_("Rule out a retry"), id="rule_out_retry", who=Who.GM)
def rule_out_retry(table: Table[Options], params: ActorParams) -> None:
    """Decide that the character's last failed test cannot be tried again."""
    character = table.get(params.actor, Character)
    character.failure = None
    table.say(RULED_OUT(name=character))
