"""Trying a failed test again."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    Choice,
    Draft,
    Message,
    Model,
    Name,
    Option,
    PastEvent,
    Refused,
    Table,
    View,
    Who,
    field,
    first_of,
)
from systems.skull_and_bones.character import ActorParams, Character, drafted, require_able
from systems.skull_and_bones.checks import CheckResult, PlainCheck, attempt_of
from systems.skull_and_bones.hands import SUCCESSES, Activator
from systems.skull_and_bones.pools import Pool, Spending, difficulty_field
from systems.skull_and_bones.sheet_parts import Failure
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import Attribute, Leaning, Vice, Virtue

TRIES_AGAIN = Message("skull_and_bones.tries_again", _("{name} tries again: {needed} needed."))
TRY_AGAIN = Message("skull_and_bones.try_again", _("Try again"))
RULE_OUT = Message("skull_and_bones.rule_out", _("Rule out a retry"))
RULED_OUT = Message("skull_and_bones.ruled_out", _("{name} gets no second try."))


def _last_failure(view: View[Options], draft: Draft) -> Failure:
    character = drafted(view, draft)
    return (character and character.failure) or Failure()


def _untried(view: View[Options], draft: Draft) -> Sequence[Option]:
    character, tried = drafted(view, draft), _last_failure(view, draft).traits
    leanings = character.leanings() if character else []
    return [Option(each.trait.value, each.trait.label) for each in leanings if each.trait not in tried]


class RetryParams(ActorParams, Spending):
    difficulty: int | None = difficulty_field(None, none=_("As before"), suggest=lambda view, draft: None)
    trait: Name | None = field(
        None,
        _("Bring another virtue or vice to it"),
        choices=_untried,
        suggest=first_of(_untried),
    )
    attribute: Attribute | None = field(None, help=_("That of the failed test. It only tells a form what to offer."))


def _fresh_leaning(character: Character, last: Failure, params: RetryParams) -> Leaning | None:
    if params.trait is None:
        return None
    trait = Virtue.named(params.trait) or Vice.named(params.trait)
    leaning = next((each for each in character.leanings() if each.trait is trait and trait not in last.traits), None)
    if leaning is None:
        raise Refused(gettext("Choose a virtue or a vice that has not been tried yet."), field="trait")
    if obstacle := Activator(gone_black=bool(params.black)).obstacle(character, leaning):
        raise Refused(obstacle, field="trait")
    return leaning


@resolver.action(
    _("Try again"),
    id="retry",
    help=_("A retry needs an easier task, a better trait, more Animus than last time, or another virtue or vice."),
    result=CheckResult,
    rolls=True,
)
def retry(table: Table[Options], params: RetryParams) -> Model:
    """Retry the character's last failed test. A `trait` that justifies it is its free activation."""
    character = table.get(params.actor, Character)
    require_able(table, character)
    if (last := character.failure) is None:
        raise Refused(gettext("{name} has no failed test that can be tried again.").format(name=character.name))
    pool = Pool(
        actor=character.id, attribute=last.attribute, talent=last.talent, stealth=last.stealth, **params.spending()
    )
    attempt, leaning = (
        attempt_of(character, pool, params.difficulty or last.difficulty),
        _fresh_leaning(character, last, params),
    )
    improved = attempt.difficulty < last.difficulty or attempt.ability > last.ability
    if not (improved or leaning or params.white + params.black > last.animus):
        raise Refused(gettext("Nothing has changed since the last try."))
    attempt.traits = [*last.traits, *([leaning.trait.value] if leaning else [])]
    table.say(TRIES_AGAIN(name=character, needed=SUCCESSES(count=attempt.difficulty)))
    check = PlainCheck(difficulty=attempt.difficulty, attempt=attempt).throw(table, pool)
    [hand] = check.hands
    if leaning and not check.succeeded and hand.rerolled_by(hand, leaning):
        hand.activate(table, hand, leaning)
    return check.proceed(table)


@resolver.action(_("Rule out a retry"), id="rule_out_retry", who=Who.GM)
def rule_out_retry(table: Table[Options], params: ActorParams) -> None:
    """Decide that the character's last failed test cannot be tried again."""
    character = table.get(params.actor, Character)
    character.failure = None
    table.say(RULED_OUT(name=character))


@resolver.follow_up
def retry_on_offer(view: View[Options], event: PastEvent) -> list[Choice]:
    character = drafted(view, event.params)
    if character is None or character.failure is None or event.pending or event.result.get("succeeded") is not False:
        return []
    again = Choice(
        TRY_AGAIN(),
        "skull_and_bones.retry",
        {"actor": character.id, "attribute": character.failure.attribute.value},
        dialog=True,
    )
    return (
        [again, Choice(RULE_OUT(), "skull_and_bones.rule_out_retry", {"actor": character.id})]
        if view.caller.is_gm
        else [again]
    )
