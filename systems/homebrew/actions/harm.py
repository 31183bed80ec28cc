"""Damage, which comes off one of the target's gauges."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from systems.homebrew.actions.throws import Throw
from systems.homebrew.options import Game
from systems.homebrew.rules.rolls import MARGIN, named_by, of_the_target
from systems.homebrew.sheets.characters import Character
from systems.resolver import GM, BadFormula, Message, Table, View, find_named, gauges_on, move_gauge, throw

DAMAGE_ROW = _("Damage to {name} {amount}")
DAMAGE = Message("homebrew.damage", _("{name} takes {amount} damage."), place="blow", brief=DAMAGE_ROW)
DAMAGE_DICE = Message(
    "homebrew.damage_dice", _("{name} takes {amount} damage, from a roll of {faces}."), place="blow", brief=DAMAGE_ROW
)
HEALING = Message("homebrew.healing", _("{name} gets back {amount}."), place="outcome", tone="good", final=True)
MOVES = Message("homebrew.gauge_moves", _("{name} · {gauge}: {before} → {after}"), place="working")
FALLS = Message("homebrew.falls", _("{name} is out of action."), place="outcome", tone="awful", final=True, topic="out")
RISES = Message("homebrew.rises", _("{name} is back in action."), place="outcome", tone="good", final=True, topic="out")
NO_DAMAGE = Message(
    "homebrew.no_damage", _("The damage could not be worked out, so none is dealt. {why}"), place="told"
)
NO_GAUGE = Message("homebrew.no_gauge", _("{name} has no gauge called “{gauge}”, so no damage is dealt."), place="told")


def harmed_gauge(view: View[Game], attempt: Throw, target: Character | None) -> str | None:
    """Its id, which outlasts a change of name."""
    gauge = find_named(gauges_on(view, target), attempt.roll.harms) if target and attempt.roll.harms else None
    return gauge.id if gauge else None


def deal_damage(
    table: Table[Game], attempt: Throw, roller: Character, target: Character, gauge: str | None, margin: int
) -> int | None:
    """Negative damage heals. Returns the amount, if the outcome deals any."""
    formula = attempt.outcome().damage
    reading = next((each for each in gauges_on(table, target) if each.id == gauge), None)
    if not formula:
        return None
    if reading is None:
        table.say(NO_GAUGE(name=target, gauge=attempt.roll.harms), to=GM)
        return None
    results = attempt.thrown().results
    margins = named_by([formula]).intersection(MARGIN) - {*results.steps, *attempt.names}
    try:
        bound = results.beside(dict.fromkeys(margins, margin)).bound(formula)
    except BadFormula as fault:
        table.say(NO_DAMAGE(why=fault.why), to=GM)
        return None
    tells_their_score = margins and attempt.roll.compared
    secret = attempt.reads_target or tells_their_score or of_the_target(table.options, attempt.roll, [formula])
    audience = target.readers() if secret else target.readers() | roller.readers()
    if secret:
        table.secrecy.narrow_result_to(audience)
    rolled = throw(table, bound, by=roller, name=pgettext("homebrew", "Damage"))
    told = (
        DAMAGE_DICE(name=target, faces=rolled.faces, amount=rolled.total)
        if rolled.faces
        else DAMAGE(name=target, amount=rolled.total)
    )
    table.say(told if rolled.total >= 0 else HEALING(name=target, amount=-rolled.total), to=audience)
    was_out = target.out
    after = move_gauge(table, target, reading, -rolled.total)
    table.say(MOVES(name=target, gauge=reading.name, before=reading.value, after=after), to=target.readers())
    _fall_or_rise(target, rolled.total, at_its_least=after == reading.least)
    if target.out != was_out:
        table.say((FALLS if target.out else RISES)(name=target))
    return rolled.total


def _fall_or_rise(target: Character, damage: int, *, at_its_least: bool) -> None:
    """Even if the gauge could move no further, or the game has changed since the throw."""
    if damage > 0 and at_its_least:
        target.out = True
    elif damage < 0 and not at_its_least:
        target.out = False
