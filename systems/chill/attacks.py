"""Attacks, and what a defence takes off them."""

from __future__ import annotations

from functools import partial

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill import tracks
from systems.chill.character import Character
from systems.chill.checks import Check, CheckParams, CheckResult, Circumstances, check_odds
from systems.chill.degrees import Degree
from systems.chill.injuries import wound
from systems.chill.opposition import ANSWER, Contest, likeliest_foe
from systems.chill.sheet_parts import Weapon, drafted, row_choices, row_named, trait_choices
from systems.chill.system import Options, resolver
from systems.chill.tracker import Fight, require_able
from systems.chill.tracks import Injury
from systems.chill.traits import COMMON_TRAITS, Skill, Trait
from systems.resolver import (
    Choice,
    Decision,
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Name,
    Odds,
    Refused,
    Table,
    View,
    field,
    piece,
)

ATTACKS = Message("chill.attacks", _("{name} attacks {target}."))
WEAPON = Message("chill.weapon", _("On a minor success: {injury}."))
INCOMING = Message("chill.incoming", _("{attacker} is about to hit {name}: {injury}."))
DODGE = Message("chill.dodge", _("Dodge ({target})"))
BLOCK = Message("chill.block", _("Block ({target})"))
MISSES = Message("chill.misses", _("The attack misses."))
AVOIDS = Message("chill.avoids", _("{name} avoids the attack."))
SOFTENS = Message("chill.softens", _("The defence softens it: {before} → {after}."))

BARE_HANDS = Weapon(trait=Skill.CLOSE_COMBAT, injury=Injury.SUPERFICIAL)


def injury_from(weapon: Injury, attack: Degree, defence: Degree | None = None) -> Injury | None:
    """Each level of success past the first raises it. Each of a weaker defence's lowers it."""
    defended = defence.successes if defence else 0
    return weapon.shifted(attack.successes - 1 - defended) if attack.successes > defended else None


def can_defend(table: Table[Options], defender: Character, attacker: Character) -> bool:
    """It takes a successful reaction, or a delayed action and the better initiative."""
    fight = Fight.of(table, defender)
    if defender.down or (defender.round.frozen and fight):
        return False
    if defender.round.ready:
        return True
    if fight is None or not defender.round.delayed or defender.id not in fight.order:
        return False
    return attacker.id not in fight.order[: fight.order.index(defender.id)]


class AttackResult(CheckResult):
    defence_degree: Degree | None = field(public=True)
    injury: Injury | None = field(public=True)


@resolver.kind("attack", _("Attack"))
class AttackRoll(Contest):
    weapon: Injury = Injury.SUPERFICIAL
    up_close: bool = False

    def call_for_answer(self, table: Table[Options], other: Character) -> Decision | None:
        attacker, injury = self.check.character(table), self.injury(table)
        if injury is None or not can_defend(table, other, attacker):
            return None
        ways = [(DODGE, Skill.MOVEMENT), *([(BLOCK, Skill.CLOSE_COMBAT)] if self.up_close else [])]
        choices = [
            Choice(
                way(target=other.target_for(COMMON_TRAITS[skill], table.options).total),
                "chill.defend",
                {"roll": self.id, "actor": other.id, "trait": skill.value},
                dialog=True,
            )
            for way, skill in ways
        ]
        prompt = INCOMING(attacker=attacker, name=other, injury=injury)
        return Decision(ANSWER, other, prompt, choices, _("Take the blow"), essential=True)

    def prepare_answer(self, table: Table[Options], trait: Trait, given: Circumstances) -> Check:
        state = table.get(self.other, Character).round
        state.ready, state.delayed = False, state.delayed and state.ready  # a reaction is used up first
        return super().prepare_answer(table, trait, given)

    def injury(self, table: Table[Options]) -> Injury | None:
        return injury_from(self.weapon, self.check.degree(table), self.answer.degree(table) if self.answer else None)

    def standing(self, table: Table[Options]) -> AttackResult:
        injury, ticked = self.injury(table), table.get(self.other, Character).injuries
        return AttackResult(
            **self.check.facts(table),
            defence_degree=self.answer.degree(table) if self.answer else None,
            injury=injury and tracks.landing(injury, ticked, table.options),
        )

    def land(self, table: Table[Options]) -> AttackResult:
        result, injury, target = self.standing(table), self.injury(table), table.get(self.other, Character)
        undefended = injury_from(self.weapon, result.degree)
        if injury is None:
            table.say(AVOIDS(name=target) if undefended else MISSES())
            return result
        if injury is not undefended:
            table.say(SOFTENS(before=undefended, after=injury))
        wound(table, target, injury)
        return result


def _first_weapon(view: View[Options], draft: Draft) -> str | None:
    character = drafted(view, draft)
    return character.weapons[0].name if character and character.weapons else None


class AttackParams(CheckParams):
    target: Id = piece(Character, _("Target"), suggest=likeliest_foe)
    weapon: Name | None = field(
        None,
        _("Weapon"),
        none=_("Bare hands"),
        choices=partial(row_choices, rows="weapons"),
        suggest=_first_weapon,
        more=True,
    )
    trait: Name | None = field(None, _("Trait"), none=_("The weapon's"), choices=trait_choices, more=True)
    injury: Injury | None = field(None, _("Injury"), none=_("The weapon's"), more=True)
    defence: Name | None = field(
        None,
        _("The target's defence"),
        none=_("Their choice, if they are ready"),
        choices=partial(trait_choices, whose="target"),
        when=lambda view, draft: view.caller.is_gm,
        more=True,
    )


def _means(attacker: Character, params: AttackParams) -> tuple[Trait, Injury]:
    weapon = row_named(attacker.weapons, params.weapon, "weapon") if params.weapon else BARE_HANDS
    return attacker.trait(params.trait or weapon.trait), params.injury or weapon.injury


def attack_odds(view: View[Options], params: AttackParams) -> Odds:
    attacker = view.get(params.actor, Character)
    trait, injury = _means(attacker, params)
    odds = check_odds(view, attacker, trait, params)
    view.say(WEAPON(injury=injury))
    return odds


@resolver.action(_("Attack"), id="attack", result=AttackResult, odds=attack_odds)
def attack(table: Table[Options], params: AttackParams) -> Model:
    """Attack with a weapon of the sheet, or with a `trait` and an `injury`. With neither, it is bare-handed.

    `defence` is the target's to choose. Left out, a target who is ready to defend is asked.
    """
    attacker, target = table.get(params.actor, Character), table.get(params.target, Character)
    if params.defence:
        table.require_control(target, field="defence")
        if not table.caller.is_gm and not can_defend(table, target, attacker):
            raise Refused(gettext("A defence takes a successful reaction or a delayed action."))
    if attacker is target:
        raise Invalid(gettext("Choose someone else."), field="target")
    require_able(table, attacker)
    trait, injury = _means(attacker, params)
    table.say(ATTACKS(name=attacker, target=target))
    check = Check.prepare(table, attacker, trait, params)
    roll = AttackRoll(check=check, other=target.id, weapon=injury, up_close=trait.skill is Skill.CLOSE_COMBAT)
    if params.defence:
        roll.answer = roll.prepare_answer(table, target.trait(params.defence, "defence"), Circumstances())
    attacker.round.ready = False  # striking is one use of a reaction, as defending is
    for check in roll.checks():
        check.throw(table)
    return roll.proceed(table)
