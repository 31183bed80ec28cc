"""The tests that a victim makes: to stay awake, alive or armed."""

from __future__ import annotations

from dataclasses import replace

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.character import Character
from systems.cortex.outcomes import AVERAGE, DIFFICULTY_STEP, EASY
from systems.cortex.pools import Effort, Pool, attribute_pool
from systems.cortex.rolls import PREPARE, Check, TestResult, require_peek
from systems.cortex.system import Options, resolver
from systems.cortex.traits import ENDURANCE, Attribute
from systems.resolver import Choice, Decision, Id, Line, Message, Model, Odds, Table, View, Word, piece

OWES = Message("cortex.owes", _("{name} must reach {difficulty}: {stake}."))
LAPSES = Message("cortex.lapses", _("{name} no longer needs this test."))
PASSES_OUT = Message("cortex.passes_out", _("{name} passes out."))
DIES = Message("cortex.dies", _("{name} dies."))
LIMB = Message("cortex.limb", _("{name}'s limb gives way: the GM says what follows."))
DROPS = Message("cortex.drops", _("{name}'s weapon falls to the ground."))
REVIVES = Message("cortex.revives", _("{name} breathes again."))
GONE = Message("cortex.gone", _("{name} is gone for good."))
COMES_ROUND = Message("cortex.comes_round", pgettext_lazy("cortex", "{name} comes round."))
SHOCK_EASES = Message("cortex.shock_eases", _("{name} loses a point of shock."))

GRIP = (Attribute.AGILITY, Attribute.WILLPOWER)
ROLL = "roll"


class Stake(Word, code="cortex.Stake"):
    KNOCKOUT = "knockout", pgettext_lazy("cortex", "Endurance, to stay conscious")
    DYING = "dying", pgettext_lazy("cortex", "Endurance, to hold on to life")
    LIMB = "limb", pgettext_lazy("cortex", "Endurance, to keep the use of a limb")
    VITAL = "vital", pgettext_lazy("cortex", "Endurance, not to be knocked out by the blow")
    CRITICAL = "critical", pgettext_lazy("cortex", "Endurance, not to die on the spot")
    WAKING = "waking", pgettext_lazy("cortex", "Endurance, to come round")
    REVIVAL = "revival", pgettext_lazy("cortex", "Endurance, to come back to life")
    GRIP = "grip", pgettext_lazy("cortex", "Agility and Willpower, to keep hold of the weapon")


class Due(Model):
    stake: Stake = Stake.KNOCKOUT
    difficulty: int = AVERAGE

    def holds_for(self, character: Character) -> bool:
        """An earlier test, or a medic, may have settled the matter while this one waited."""
        if self.stake is Stake.REVIVAL:
            return character.killed and not character.beyond_help
        still = {
            Stake.KNOCKOUT: character.reeling,
            Stake.DYING: character.dying,
            Stake.VITAL: not character.unconscious,
            Stake.WAKING: character.unconscious,
            Stake.GRIP: bool(character.in_hand),
        }
        return not character.dead and still.get(self.stake, True)


def endurance_pool(character: Character) -> Pool:
    return attribute_pool(character, ENDURANCE, Effort(), acting=False)


def come_round(table: Table[Options], character: Character) -> None:
    character.shock, character.unconscious, character.groggy = 0, False, character.overwhelmed
    character.peril.knockout = 0
    table.say(COMES_ROUND(name=character))


def ease_shock(table: Table[Options], character: Character) -> None:
    if character.shock > 1:
        character.shock -= 1
        table.say(SHOCK_EASES(name=character))
    else:
        come_round(table, character)


def _pass(table: Table[Options], character: Character, due: Due) -> None:
    if due.stake is Stake.WAKING:
        ease_shock(table, character)
    elif due.stake is Stake.REVIVAL:
        character.killed, character.unconscious, character.stabilised = False, True, True
        table.say(REVIVES(name=character))


def _fail(table: Table[Options], character: Character, due: Due) -> None:
    match due.stake:
        case Stake.KNOCKOUT | Stake.VITAL:
            character.unconscious = True
            table.say(PASSES_OUT(name=character))
        case Stake.DYING | Stake.CRITICAL:
            character.killed, character.peril.fatal = True, due.difficulty
            table.say(DIES(name=character))
        case Stake.LIMB:
            character.limb_injured = True
            table.say(LIMB(name=character))
        case Stake.REVIVAL:
            character.beyond_help = True
            table.say(GONE(name=character))
        case Stake.GRIP if character.wielded:
            character.stance.dropped.append(character.wielded.name)
            table.say(DROPS(name=character))


@resolver.kind("ordeal", _("Endurance test"))
class Ordeal(Check):
    """Waits for the victim's player to roll. Tests that fell due together are made one after the other."""

    befalls = True
    has_criticals = False

    due: Due = Due()
    later: list[Due] = []

    def victim(self, view: View[Options]) -> Character:
        return view.get(self.about[0], Character)

    def to_reach(self) -> int:
        return self.due.difficulty

    def pool(self, view: View[Options], given: Effort) -> Pool:
        return attribute_pool(
            self.victim(view), GRIP if self.due.stake is Stake.GRIP else ENDURANCE, given, acting=False
        )

    def call(self, table: Table[Options]) -> Line:
        return OWES(name=self.victim(table), difficulty=self.due.difficulty, stake=self.due.stake)

    def decisions(self, table: Table[Options]) -> list[Decision]:
        victim = self.victim(table)
        if not self.due.holds_for(victim):
            return []
        if self.throw.actor:
            # What hangs on it is too grave for the next turn to sweep away.
            return [replace(each, essential=bool(victim.owner)) for each in super().decisions(table)]
        choice = Choice(PREPARE(), "cortex.endure", {"roll": self.id}, dialog=True)
        return [Decision(ROLL, victim, self.call(table), [choice], _("Roll"), essential=bool(victim.owner))]

    def decline(self, table: Table[Options], decision: Decision) -> None:
        if decision.key == ROLL:
            self.throw = self.pool(table, Effort()).throw(table)
        super().decline(table, decision)

    def proceed(self, table: Table[Options]) -> Model:
        victim = self.victim(table)
        if not (self.throw.actor or victim.owner or victim.plot_points) and self.due.holds_for(victim):
            self.throw = self.pool(table, Effort()).throw(table)
        return super().proceed(table)

    def settle(self, table: Table[Options]) -> Model:
        victim = self.victim(table)
        if self.due.holds_for(victim):
            super().settle(table)
            (_pass if self.outcome.succeeds else _fail)(table, victim, self.due)
            victim.drop_lapsed_states()
        else:
            table.say(LAPSES(name=victim))
        call_for(table, victim, *self.later)
        return self.standing(table) if self.throw.actor else Model()


def call_for(table: Table[Options], character: Character, *tests: Due) -> None:
    if due := [each for each in tests if each.holds_for(character)]:
        ordeal = Ordeal(due=due[0], later=due[1:], about=[character.id])
        table.say(ordeal.call(table))
        ordeal.begin(table, character)


def call_for_new_round(table: Table[Options]) -> None:
    """Each round, the dying and the reeling face a difficulty 4 above their last."""
    for character in table.all(Character):
        peril, due = character.peril, []
        if character.dying:
            peril.dying = peril.dying + DIFFICULTY_STEP if peril.dying else EASY
            due.append(Due(stake=Stake.DYING, difficulty=peril.dying))
        if character.reeling:
            peril.knockout = peril.knockout + DIFFICULTY_STEP if peril.knockout else AVERAGE
            due.append(Due(stake=Stake.KNOCKOUT, difficulty=peril.knockout))
        call_for(table, character, *due)


class EndureParams(Effort):
    roll: Id = piece(Ordeal, _("Roll"))


def endure_odds(view: View[Options], params: EndureParams) -> Odds:
    ordeal = require_peek(view, params.roll, Ordeal)
    return ordeal.pool(view, params).forecast(view, ordeal.to_reach())


@resolver.action(_("Endurance test"), id="endure", result=TestResult, odds=endure_odds)
def endure(table: Table[Options], params: EndureParams) -> Model:
    """Make the test that a character owes, with a plot die if they wish. `keep` rolls it plainly."""
    ordeal = table.get(params.roll, Ordeal)
    ordeal.require(table, ROLL)
    ordeal.throw = ordeal.pool(table, params).throw(table)
    return ordeal.proceed(table)
