"""Death, and the last chance that an envoy is offered before it."""

from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.harm.death import after_rescue, can_afford_rescue, may_be_rescued
from systems.chill.rules.tokens import Side
from systems.chill.sheets.character import Character
from systems.chill.sheets.tokens import tokens_of
from systems.chill.system import resolver
from systems.resolver import Choice, Decision, Id, Message, Model, Table, Waiting, field, piece

IS_DYING = Message(
    "chill.is_dying", _("{name} is dying, and needs first aid before the scene ends."), place="outcome", tone="awful"
)
DIES = Message("chill.dies", _("{name} dies."), place="outcome", tone="awful")
AT_DEATHS_DOOR = Message(
    "chill.at_deaths_door", _("{name} will die, unless every light token is turned."), place="outcome", tone="awful"
)
WILL_DIE = Message("chill.will_die", _("{name} will die."))
TURN_THEM_ALL = Message("chill.turn_them_all", _("Turn every light token ({count}) and live"))
RESCUED = Message(
    "chill.rescued", _("Every light token turns dark, and {name} is still alive."), place="outcome", tone="great"
)

RESCUE_DECISION = "rescue"


class RescueResult(Model):
    dead: bool = field(public=True)


@resolver.kind("last_chance", _("Last chance"))
class LastChance(Waiting):
    """The offer of a rescue. If it is declined, or cannot be made, the victim dies."""

    cancel_label = _("Call off this death")

    victim: str = ""

    def waits_on(self, table: Table[Options]) -> list[str]:
        return [self.victim]

    def decisions(self, table: Table[Options]) -> list[Decision]:
        victim, light = table.get(self.victim, Character), tokens_of(table).light
        if not _can_be_saved(table, victim):
            return []
        choice = Choice(TURN_THEM_ALL(count=light), "chill.rescue", {"roll": self.id})
        prompt = AT_DEATHS_DOOR(name=victim)
        return [Decision(RESCUE_DECISION, victim, prompt, [choice], _("Accept death"), essential=True)]

    def decline(self, table: Table[Options], decision: Decision) -> None:
        if self.id:  # it was there before any die of this request
            table.warn(WILL_DIE(name=decision.by))
        super().decline(table, decision)

    def standing(self, table: Table[Options]) -> RescueResult:
        return RescueResult(dead=table.get(self.victim, Character).dead)

    def settle(self, table: Table[Options]) -> RescueResult:
        victim = table.get(self.victim, Character)
        if victim.health.dying:
            if victim.side is Side.LIGHT and not table.die_has_fallen:
                table.warn(WILL_DIE(name=victim))
            victim.dead = True
            table.say(DIES(name=victim))
        return self.standing(table)


def _can_be_saved(table: Table[Options], victim: Character) -> bool:
    return may_be_rescued(victim.side, victim.health) and can_afford_rescue(tokens_of(table).light, table.options)


def warn_of_death(table: Table[Options], victim: Character) -> None:
    table.warn(AT_DEATHS_DOOR(name=victim) if _can_be_saved(table, victim) else WILL_DIE(name=victim))


def warn_if_last_light(table: Table[Options]) -> None:
    """Once a token is spent: whoever was still weighing the rescue may have lost it."""
    for chance in table.all(LastChance):
        victim = table.get(chance.victim, Character)
        if victim.health.dying and not _can_be_saved(table, victim):
            table.warn(WILL_DIE(name=victim))


def face_death(table: Table[Options], victim: Character) -> None:
    """Offers a dying character the rescue, or kills them if there can be none."""
    if victim.dead or any(chance.victim == victim.id for chance in table.all(LastChance)):
        return
    LastChance(victim=victim.id, about=[victim.id]).show_to(victim.known_to()).proceed(table)
    if not victim.dead:
        table.say(AT_DEATHS_DOOR(name=victim))


class RescueParams(Model):
    roll: Id = piece(LastChance, _("Last chance"))


@resolver.action(_("Save a life"), id="rescue")
def rescue(table: Table[Options], params: RescueParams) -> RescueResult:
    """Turn every light token to save an envoy from death. It takes at least one, and no box can stand in."""
    chance = table.get(params.roll, LastChance)
    chance.require(table, RESCUE_DECISION)
    victim, tokens = table.get(chance.victim, Character), tokens_of(table)
    while tokens.light:
        tokens.turn(Side.LIGHT)
    table.say(RESCUED(name=victim))
    saved = after_rescue(victim.health, table.options)
    victim.injuries, victim.stabilised = list(saved.injuries), saved.stabilised
    victim.lose_stamina(victim.current_stamina - saved.stamina)
    if saved.dying:
        table.say(IS_DYING(name=victim))
    table.remove(chance)
    return chance.standing(table)
