"""What a gauge can buy once the dice have fallen, and what each purchase would do."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from systems.homebrew.actions.contests import margin_of, verdict_of, winner_of
from systems.homebrew.actions.throws import Throw, Unthrown
from systems.homebrew.options import Game, Side, Spend
from systems.homebrew.rules.rolls import MARGIN, named_by
from systems.homebrew.sheets.characters import Character
from systems.resolver import Line, Message, Reading, Table, find_named, fold, gauges_on

BUYS = Message("homebrew.buys", _("{spend} ({cost} {gauge})"))
BUYS_FOR = Message("homebrew.buys_for", _("{spend} ({cost} {gauge}) → {outcome}"))
BUYS_OPPOSED = Message("homebrew.buys_opposed", _("{spend} ({cost} {gauge}) → {outcome}. {verdict}"))


def purse(table: Table[Game], throw: Throw, spend: Spend) -> Reading | None:
    """The gauge that pays for it, if it can."""
    gauges = gauges_on(table, table.get(throw.roller, Character))
    gauge = next((each for each in gauges if each.id == throw.gauges.get(fold(spend.gauge))), None)
    return gauge if gauge and gauge.value - spend.cost >= gauge.least else None


def with_spend(throw: Throw, spend: Spend) -> Throw:
    """As it is once this is bought. A reroll leaves its dice to be thrown."""
    step = find_named(throw.roll.steps, spend.step)
    kept = {name: dice for name, dice in throw.dice.items() if spend.bonus is not None or (step and name != step.name)}
    return throw.model_copy(update={"bought": [*throw.bought, throw.roll.spends.index(spend)], "dice": kept})


def label_of(
    table: Table[Game], sides: Sequence[Throw], throw: Throw, spend: Spend, target: Character | None
) -> Line | None:
    """What it would do, or None if it cannot be bought or would change nothing."""
    gauge = purse(table, throw, spend)
    if gauge is None or throw.roll.spends.index(spend) in throw.bought:
        return None
    after, told = with_spend(throw, spend), {"spend": spend.name, "cost": spend.cost, "gauge": gauge.name}
    then = [after if side is throw else side for side in sides]
    try:
        if not after.is_throwable() or _consequence(then, target) == _consequence(sides, target):
            return None
    except Unthrown:
        return BUYS(**told)
    verdict = verdict_of(then, target)
    return (
        BUYS_OPPOSED(**told, outcome=after.word(), verdict=verdict)
        if verdict
        else BUYS_FOR(**told, outcome=after.word())
    )


def _consequence(sides: Sequence[Throw], target: Character | None) -> object:
    """The outcomes, the winner, and what the damage is worked out from."""
    won, attempt = winner_of(sides), sides[0]
    named = named_by([attempt.outcome().damage]) if target and won in (None, Side.ACTOR) else set()
    totals = {fold(name): total for name, total in attempt.thrown().totals.items()}
    numbers = dict.fromkeys(MARGIN, margin_of(sides)) | totals
    return [side.outcome().name for side in sides], won, [numbers.get(name) for name in sorted(named)]
