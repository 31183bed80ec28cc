"""Attacks, and what a defence takes off them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill import tracks
from systems.chill.character import Character
from systems.chill.checks import Check, CheckParams, CheckResult, Circumstances, check_odds, target_number
from systems.chill.degrees import Degree
from systems.chill.fight import Fight, require_able
from systems.chill.injuries import wound
from systems.chill.opposition import ANSWER, Contest
from systems.chill.sheet_parts import Weapon, trait_choices
from systems.chill.system import Options, resolver
from systems.chill.tracks import Injury
from systems.chill.traits import Skill, Trait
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
    Option,
    Refused,
    Table,
    View,
    field,
    find_named,
    piece,
)

ATTACKS = Message("chill.attacks", _("{name} attacks {target}."))
WEAPON = Message("chill.weapon", _("On a minor success: {injury}."))
INCOMING = Message("chill.incoming", _("{attacker} is about to hit {name}: {injury}."))
DEFEND = Message("chill.defend", _("Defend"))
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

    def call_for_answer(self, table: Table[Options], other: Character) -> Decision | None:
        attacker, injury = self.check.character(table), self.injury(table)
        if injury is None or not can_defend(table, other, attacker):
            return None
        choice = Choice(
            DEFEND(), "chill.defend", {"roll": self.id, "actor": other.id, "trait": "movement"}, dialog=True
        )
        prompt = INCOMING(attacker=attacker, name=other, injury=injury)
        return Decision(ANSWER, other, prompt, [choice], _("Take the blow"), essential=True)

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


def _weapons(view: View[Options], draft: Draft) -> Sequence[Option]:
    character = view.find(draft.get("actor"), Character)
    return [Option(weapon.name, weapon.name) for weapon in character.weapons] if character else []


class AttackParams(CheckParams):
    target: Id = piece(Character, _("Target"))
    weapon: Name | None = field(
        None, _("Weapon"), help=_("With none, the attack is bare-handed."), choices=_weapons, more=True
    )
    trait: Name | None = field(None, _("Trait, if not the weapon's"), choices=trait_choices, more=True)
    injury: Injury | None = field(None, _("Injury, if not the weapon's"), more=True)
    defence: Name | None = field(
        None,
        _("The target's defence"),
        help=_("Left out, a target who is ready to defend chooses."),
        choices=partial(trait_choices, whose="target"),
        when=lambda view, draft: view.caller.is_gm,
        more=True,
    )


def _means(attacker: Character, params: AttackParams) -> tuple[Trait, Injury]:
    weapon = find_named(attacker.weapons, params.weapon) if params.weapon else BARE_HANDS
    if weapon is None:
        raise Invalid(gettext("There is no “{name}” on this sheet.").format(name=params.weapon), field="weapon")
    return attacker.trait(params.trait or weapon.trait), params.injury or weapon.injury


def attack_odds(view: View[Options], params: AttackParams) -> Odds:
    attacker = view.get(params.actor, Character)
    trait, injury = _means(attacker, params)
    odds = check_odds(view, target_number(view.options, attacker, trait, params))
    view.say(WEAPON(injury=injury))
    return odds


@resolver.action(_("Attack"), result=AttackResult, odds=attack_odds)
def attack(table: Table[Options], params: AttackParams) -> Model:
    """Attack with a weapon of the sheet, or with a `trait` and an `injury`. `defence` is the target's to choose."""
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
    roll = AttackRoll(check=Check.prepare(table, attacker, trait, params), other=target.id, weapon=injury)
    if params.defence:
        roll.answer = roll.prepare_answer(table, target.trait(params.defence, "defence"), Circumstances())
    attacker.round.ready = False  # striking is one use of a reaction, as defending is
    for check in roll.checks():
        check.throw(table)
    return roll.proceed(table)
