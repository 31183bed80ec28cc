"""Making an attack: the weapon, the range, the cover, and all else that steps its skill."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeVar

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.blows import Aim, AttackResult, Blow, CalledShot
from systems.cortex.character import Character
from systems.cortex.defences import Defence, Guard, Reach, is_helpless
from systems.cortex.dialogs import in_dialog, target_field
from systems.cortex.dice import signed
from systems.cortex.opposition import plays_target, require_another
from systems.cortex.outcomes import grade, sum_of
from systems.cortex.pools import TO_REACH, Effort, Pool, Step, Term, skill_pool
from systems.cortex.rounds import POSTURE_STEPS, Deed, take_action
from systems.cortex.sheet_parts import Weapon
from systems.cortex.stance import RANGE_STEPS, Cover, Posture, Range
from systems.cortex.system import Options, resolver
from systems.cortex.tracker import Fight
from systems.cortex.traits import Attribute, Skill
from systems.resolver import (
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
    odds_of,
)

ATTACKS = Message("cortex.attacks", _("{name} attacks {target}."))
CALLS = Message("cortex.calls", _("{name} calls the shot: {area}."))
TO_HIT_UNDEFENDED = Message("cortex.to_hit_undefended", _("Difficulty: {difficulty}, or the defence if it is higher."))

B = TypeVar("B", bound=Blow)


def weapon_choices(view: View[Options], draft: Draft, *, automatic: bool = False) -> Sequence[Option]:
    character = in_dialog(view, draft) or Character()
    return [Option(each.name, each.name) for each in character.in_hand if each.automatic or not automatic]


def _is_ranged(view: View[Options], draft: Draft) -> bool:
    weapon = find_named((in_dialog(view, draft) or Character()).weapons, draft.get("weapon") or "")
    return bool(weapon and weapon.ranged)


def _last_range(view: View[Options], draft: Draft) -> Range:
    return (in_dialog(view, draft) or Character()).stance.range


def _wielded(view: View[Options], draft: Draft) -> str | None:
    weapon = (in_dialog(view, draft) or Character()).wielded
    return weapon.name if weapon else None


def range_field(**traits: Any) -> Any:
    return field(Range.SHORT, pgettext_lazy("cortex", "Range"), suggest=_last_range, public=True, **traits)


class Assault(Effort, Deed):
    """What every kind of attack is given."""

    cover: Cover | None = field(
        None,
        pgettext_lazy("cortex", "Cover"),
        none=_("As on the tracker"),
        more=True,
        public=True,
    )
    roll_damage: bool = field(False, _("Roll the weapon's damage"), more=True)

    def weapon_of(self, attacker: Character) -> Weapon | None:
        return None

    def skill_for(self, weapon: Weapon | None) -> str:
        return weapon.rolled_with if weapon else Skill.UNARMED_COMBAT

    def steps(self, weapon: Weapon | None) -> list[Step]:
        return []

    def wind_up(self, view: View[Options]) -> tuple[Pool, Weapon | None]:
        """Spends the action and the aim, and gives the attack's dice."""
        attacker = self.doer(view)
        weapon, stance = self.weapon_of(attacker), attacker.stance
        take_action(view, attacker, violent=True)
        berserk = Step(Posture.BERSERK, POSTURE_STEPS if stance.round.posture is Posture.BERSERK else 0)
        steps = [*self.steps(weapon), Step(Term.AIM, stance.aim), berserk]
        stance.aim = 0
        return skill_pool(view.options, attacker, Attribute.AGILITY, self.skill_for(weapon), self, *steps), weapon

    def blow(self, view: View[Options], kind: type[B], weapon: Weapon | None, target: str) -> B:
        """It reads nothing of the target's sheet, so odds may call it."""
        require_another(self.actor, target)
        fight = view.one(Fight)
        return kind(
            about=[self.actor, target],
            weapon=weapon,
            reach=Reach.SHOT if weapon and weapon.ranged else Reach.MELEE,
            cover=self.cover or (fight.cover.get(target) if fight else None),
            roll_damage=self.roll_damage or view.options.roll_weapon_damage,
        )


class Wielding(Model):
    """A base of its own, since a dialog shows the fields of the last base first."""

    weapon: Name | None = field(
        None, _("Weapon"), none=_("Bare hands"), choices=weapon_choices, suggest=_wielded, names_roll=True
    )
    range: Range = range_field(when=_is_ranged)


class Armed(Assault, Wielding):
    def weapon_of(self, attacker: Character) -> Weapon | None:
        weapon = find_named(attacker.weapons, self.weapon) if self.weapon else None
        if self.weapon and weapon is None:
            raise Invalid(gettext("There is no “{name}” on this sheet.").format(name=self.weapon), field="weapon")
        if weapon and weapon not in attacker.in_hand:
            raise Refused(gettext("That weapon is on the ground."), field="weapon")
        if weapon and weapon.ranged:
            attacker.stance.range = self.range
        elif self.range in (Range.MEDIUM, Range.LONG):
            raise Invalid(gettext("Only a ranged weapon reaches that far."), field="range")
        attacker.stance.weapon = weapon.name if weapon else None
        return weapon

    def steps(self, weapon: Weapon | None) -> list[Step]:
        return [Step(Term.RANGE, RANGE_STEPS[self.range])] if weapon and weapon.ranged else []


class Strike(Assault):
    """An attack on one target."""

    target: Id = target_field(_("Target"))
    defence: Defence | None = field(
        None,
        _("The target's defence"),
        none=_("Chosen after the roll"),
        when=plays_target,
        more=True,
        public=True,
    )
    unaware: bool = field(False, _("The target does not see it coming"), gm_only=True, more=True)

    def forecast(self, view: View[Options]) -> Odds:
        """Against no defence, unless one is given."""
        pool, weapon = self.wind_up(view)
        blow = self.blow(view, Blow, weapon, self.target)
        blow.may_defend, defence = not self.unaware, list[int]()
        if self.defence not in (None, Defence.NONE):
            defence = blow.prepare_defence(view, Guard.usual(blow.target(view), self.defence), Effort()).sides
        pool.tell(view)
        wording = TO_HIT_UNDEFENDED if blow.defences(view.options) and self.defence is not Defence.NONE else TO_REACH
        view.say(wording(difficulty=blow.difficulty()))
        dice = len(pool.sides)

        def outcome(rolled: int, defended: int) -> Aim:
            return Aim.HIT if grade(rolled, dice, blow.difficulty(defended)).succeeds else Aim.MISS

        return odds_of(Aim, outcome, sum_of(pool.sides), sum_of(defence))

    def expose(self, table: Table[Options], blow: Blow) -> Pool | None:
        """Settles whether the target may defend, and gives the dice of a defence that was declared."""
        target = blow.target(table)
        if self.defence:
            table.require_control(target, field="defence")
        expose(table, blow)
        blow.may_defend &= not self.unaware and self.defence is not Defence.NONE
        table.get(self.actor, Character).stance.target = self.target
        if self.defence in (None, Defence.NONE):
            return None
        return blow.prepare_defence(table, Guard.usual(target, self.defence), Effort())

    def deliver(
        self, table: Table[Options], kind: type[Blow], headline: Message, called_shot: CalledShot | None = None
    ) -> Model:
        pool, weapon = self.wind_up(table)
        blow = self.blow(table, kind, weapon, self.target)
        attacker, target, defence = pool.character, blow.target(table), self.expose(table, blow)
        table.say(headline(name=attacker, target=target))
        if called_shot:
            table.say(CALLS(name=attacker, area=called_shot))
        blow.called_shot, blow.throw = called_shot, pool.throw(table)
        if defence and self.defence:
            blow.defend(table, self.defence, defence)
        return blow.begin(table, attacker, target)


def expose(table: Table[Options], blow: Blow) -> None:
    """A feint lasts for one attack."""
    target = blow.target(table)
    blow.may_defend, target.stance.feinted = not is_helpless(table, target), False


def strike_odds(view: View[Options], params: Strike) -> Odds:
    return params.forecast(view)


class AttackParams(Armed, Strike):
    called_shot: CalledShot | None = field(
        None,
        pgettext_lazy("cortex", "Called shot"),
        none=pgettext_lazy("cortex called shot", "None"),
        choices=lambda view, draft: [Option(each.value, f"{each.label} {signed(-each.steps)}") for each in CalledShot],
        public=True,
    )

    def steps(self, weapon: Weapon | None) -> list[Step]:
        called = [Step(self.called_shot, -self.called_shot.steps)] if self.called_shot else []
        return [*super().steps(weapon), *called]


@resolver.action(pgettext_lazy("cortex", "Attack"), id="attack", result=AttackResult, odds=strike_odds)
def attack(table: Table[Options], params: AttackParams) -> Model:
    """Attack with a weapon of the sheet, or bare-handed. `defence` is the target's to choose: left out, it waits."""
    return params.deliver(table, Blow, ATTACKS, params.called_shot)
