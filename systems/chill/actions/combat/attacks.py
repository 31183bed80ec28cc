"""Attacks, and the defence that their target may be offered."""

from collections.abc import Sequence

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.actions.harm.injuries import deal_injury
from systems.chill.actions.opposition.contests import Contest
from systems.chill.actions.params import Circumstances, RollParams
from systems.chill.actions.requirements import is_frozen, require_able
from systems.chill.actions.rolls.throws import Throw, prepare_throw, target_number, throw_odds
from systems.chill.actions.rolls.types import ATTACK, DEFENCE
from systems.chill.actions.rolls.waiting import RollResult
from systems.chill.options import Options
from systems.chill.rules.combat.attacks import BARE_HANDS_INJURY, MELEE_SKILL, injury_dealt
from systems.chill.rules.combat.defence import BLOCK_SKILL, DODGE_SKILL, may_defend
from systems.chill.rules.combat.initiative import is_ahead
from systems.chill.rules.harm.injuries import INJURIES, Injury
from systems.chill.rules.rolls import Degree
from systems.chill.rules.skills import Skill
from systems.chill.rules.traits import Trait, called_for
from systems.chill.sheets.character import Character
from systems.chill.sheets.fight import Fight
from systems.chill.sheets.rows import Weapon, row_named
from systems.chill.system import resolver
from systems.resolver import (
    Choice,
    Decision,
    Id,
    Message,
    Model,
    Name,
    Odds,
    Refused,
    Table,
    View,
    field,
    piece,
    require_another,
)

ATTACKS = Message("chill.attacks", _("{name} attacks {target}."), place="told")
WEAPON = Message("chill.weapon", _("A minor success deals a {injury}."))
NO_INJURY = Message("chill.no_injury", _("A minor success does no harm."))
INCOMING = Message("chill.incoming", _("{attacker} is about to deal {name} a {injury}."))
SOMETHING_INCOMING = Message("chill.something_incoming", _("Something is about to deal {name} a {injury}."))
OWN_INJURY = Message(
    "chill.own_injury", _("The player calls for a {injury}, where the weapon deals a {usual}."), place="told"
)
DODGE = Message("chill.dodge", _("Dodge under {target}"))
BLOCK = Message("chill.block", _("Block under {target}"))
MISSES = Message("chill.misses", _("The attack misses."), place="outcome")
AVOIDS = Message("chill.avoids", _("{name} avoids the attack."), place="outcome", tone="good")
SOFTENS = Message("chill.softens", _("The defence softens the blow: {before} → {after}."), place="working")


class AttackResult(RollResult):
    defence_degree: Degree | None = field(public=True)
    injury: Injury | None = field(public=True)


@resolver.kind("attack", _("Attack"))
class AttackRoll(Contest):
    weapon: Injury = BARE_HANDS_INJURY.default
    """What a minor success deals."""
    up_close: bool = False

    def waits_on(self, table: Table[Options]) -> list[str]:
        return [self.other]

    def injury(self, options: Options) -> Injury | None:
        """What it deals, as the throws stand."""
        return injury_dealt(self.weapon, self.check.degree(options), self.answer_degree(options), options)

    def taken(self, table: Table[Options], attack: Degree, defence: Degree | None = None) -> Injury | None:
        """What would truly land with these degrees, once the target's ticked boxes have passed it up."""
        injury = injury_dealt(self.weapon, attack, defence, table.options)
        return INJURIES.level_taken(injury, self.opponent(table).injuries, table.options) if injury else None

    def effect(self, table: Table[Options], degrees: Sequence[Degree]) -> object:
        """While a defence may still come, a better hit is also harder to stop."""
        may_be_answered = self.answer is None and self.answer_key not in self.declined and self._is_defensible(table)
        return degrees[0].successes if may_be_answered else self.taken(table, *degrees)

    def _is_defensible(self, table: Table[Options]) -> bool:
        return _can_defend(table, self.opponent(table), self.check.character(table))

    def calls(self, table: Table[Options]) -> list[Decision]:
        target, injury = self.opponent(table), self.taken(table, self.check.degree(table.options))
        if injury is None or not self._is_defensible(table):
            return []
        choices = [self._defence(table, DODGE, DODGE_SKILL)]
        if self.up_close:
            choices.append(self._defence(table, BLOCK, BLOCK_SKILL))
        attacker, blow = self.challenger(table), {"name": target, "injury": injury}
        prompt = INCOMING(attacker=attacker, **blow) if attacker else SOMETHING_INCOMING(**blow)
        return [Decision(self.answer_key, target, prompt, choices, _("Take the blow"), essential=True)]

    def _defence(self, table: Table[Options], label: Message, skill: Skill) -> Choice:
        with table.unexplained():
            target = target_number(
                table, DEFENCE, self.opponent(table), called_for(skill, table.options), Circumstances()
            )
        params = {"roll": self.id, "actor": self.other, "trait": skill.value}
        return Choice(label(target=target.total), "chill.defend", params, dialog=True)

    def answer_by_default(self, table: Table[Options]) -> None:
        """A target who declines to defend rolls nothing."""

    def prepare_answer(self, table: Table[Options], trait: Trait, given: Circumstances) -> Throw:
        """Defending uses up a successful reaction or, failing that, the delayed action."""
        state = self.opponent(table).round
        if state.ready:
            state.ready = False
        else:
            state.delayed = False
        return super().prepare_answer(table, trait, given)

    def standing(self, table: Table[Options]) -> AttackResult:
        attack, defence = self.check.degree(table.options), self.answer_degree(table.options)
        injury = self.taken(table, attack, defence)
        return AttackResult(**self.result_fields(table), defence_degree=defence, injury=injury)

    def land(self, table: Table[Options]) -> AttackResult:
        result = self.standing(table)  # before the box is ticked, which would move the result's injury up
        target, injury = self.opponent(table), self.injury(table.options)
        undefended = injury_dealt(self.weapon, result.degree, None, table.options)
        if injury is None:
            table.say(AVOIDS(name=target) if undefended else MISSES())
            return result
        if injury is not undefended:
            table.say(SOFTENS(before=undefended, after=injury))
        deal_injury(table, target, injury)
        return result


class AttackParams(RollParams):
    target: Id = piece(Character, _("Target"))
    weapon: Name | None = field(None, _("Weapon"), none=_("Bare hands"), more=True)
    trait: Name | None = field(None, _("Trait"), none=_("The weapon's"), more=True)
    injury: Injury | None = field(None, _("Injury"), none=_("The weapon's"), more=True)
    defence: Name | None = field(
        None, _("The target's defence"), none=_("Their choice, if they are ready"), more=True, decided_by="target"
    )


def attack_odds(view: View[Options], params: AttackParams) -> Odds:
    attacker = view.get(params.actor, Character)
    trait, weapon = _trait_and_injury(attacker, params)
    odds = throw_odds(view, ATTACK, attacker, trait, params)
    injury = injury_dealt(weapon, Degree.MINOR, None, view.options)
    if injury and (target := view.find(params.target, Character)):
        injury = INJURIES.level_taken(injury, target.injuries, view.options)
    view.say(WEAPON(injury=injury) if injury else NO_INJURY())
    return odds


@resolver.action(_("Attack"), id="attack", result=AttackResult, odds=attack_odds)
def attack(table: Table[Options], params: AttackParams) -> Model:
    """Attack with a weapon of the sheet, or with a `trait` and an `injury`. With neither, it is bare-handed.

    `defence` is the target's to choose. Left out, a target who is ready to defend is asked.
    """
    attacker, target = table.get(params.actor, Character), table.get(params.target, Character)
    if params.defence and not table.caller.is_gm and not _can_defend(table, target, attacker):
        raise Refused(gettext("A defence takes a successful reaction or a delayed action."))
    require_another(attacker.id, target.id, field="target")
    require_able(table, attacker)
    trait, injury = _trait_and_injury(attacker, params)
    table.say(ATTACKS(name=attacker, target=target))
    if not table.caller.is_gm and injury is not (usual := _weapon(attacker, params).injury):
        table.say(OWN_INJURY(injury=injury, usual=usual), to=attacker.readers())
    throw = prepare_throw(table, ATTACK, attacker, trait, params)
    roll = AttackRoll(check=throw, other=target.id, weapon=injury, up_close=trait.uses(MELEE_SKILL))
    if params.defence:
        roll.prepare_answer(table, target.trait(params.defence, "defence"), Circumstances())
    attacker.round.ready = False  # attacking uses up a successful reaction, as defending does
    return roll.start(table)


def _weapon(attacker: Character, params: AttackParams) -> Weapon:
    if params.weapon:
        return row_named(attacker.weapons, params.weapon, "weapon")
    return Weapon(trait=MELEE_SKILL, injury=attacker.house_rules[BARE_HANDS_INJURY])


def _trait_and_injury(attacker: Character, params: AttackParams) -> tuple[Trait, Injury]:
    """Those of the weapon, unless the params give others."""
    weapon = _weapon(attacker, params)
    return attacker.trait(params.trait or weapon.trait), params.injury or weapon.injury


def _can_defend(table: Table[Options], defender: Character, attacker: Character) -> bool:
    if defender.health.down or is_frozen(table, defender):
        return False
    fight = Fight.of(table, defender)
    ahead = fight is not None and is_ahead(fight.order, defender.id, attacker.id)
    return may_defend(ready=defender.round.ready, delayed=defender.round.delayed, ahead_of_attacker=ahead)
