"""What one character does with an action of a fight, and what the rules refuse of it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Draft, Id, Invalid, Name, Option, Refused, View, Word, field, find_named, fold, listed
from systems.skull_and_bones.character import Character, drafted
from systems.skull_and_bones.pools import Pool, Spending, amounts, animus_cap
from systems.skull_and_bones.sheet_parts import Casting, Stance
from systems.skull_and_bones.system import Options
from systems.skull_and_bones.traits import Attribute, Colour
from systems.skull_and_bones.weapons import Figures, Weapon

DISTANCES = [
    Option(0, pgettext_lazy("skull_and_bones", "Impact")),
    *(Option(metres, f"{metres} m") for metres in (2, 5, 10)),
]


class Deed(Word, code="skull_and_bones.Deed"):
    ATTACK = "attack", pgettext_lazy("skull_and_bones", "Attack")
    HELP = "help", pgettext_lazy("skull_and_bones", "Help")
    CAST = "cast", pgettext_lazy("skull_and_bones", "Use a power")
    RELOAD = "reload", pgettext_lazy("skull_and_bones", "Reload")
    OTHER = "other", pgettext_lazy("skull_and_bones", "Move, draw, or the like")


class Fire(Word, code="skull_and_bones.Fire"):
    SPRAY = "spray", pgettext_lazy("skull_and_bones", "Spray")
    CONCENTRATED = "concentrated", pgettext_lazy("skull_and_bones", "Concentrate")


def weapon_choices(view: View[Options], draft: Draft) -> Sequence[Option]:
    character = drafted(view, draft)
    return [Option(each.name, each.name) for each in character.weapons if character.can_use(each)] if character else []


def attacking(view: View[Options], draft: Draft) -> bool:
    return bool(draft.get("deed", Deed.ATTACK) == Deed.ATTACK)


def drafted_figures(view: View[Options], draft: Draft) -> Figures:
    character = drafted(view, draft)
    weapon = find_named(character.weapons, str(draft.get("weapon"))) if character and attacking(view, draft) else None
    return weapon.figures if weapon else Figures()


def _aimed_at(view: View[Options], draft: Draft) -> list[Option]:
    ids = [draft.get("target"), *draft.get("others", []), *draft.get("targets", [])]
    return listed(head for head in view.heads(Character) if head.id in ids)


def _dice_for_each(view: View[Options], draft: Draft) -> Sequence[Option]:
    targets, figures = _aimed_at(view, draft), drafted_figures(view, draft)
    if len(targets) < 2 or figures.rate or figures.bands or not attacking(view, draft):
        return []
    return [Option(key, gettext("Dice against {name}").format(name=name)) for key, name in targets]


def _distance_of_each(view: View[Options], draft: Draft) -> Sequence[Option]:
    targets = _aimed_at(view, draft) if drafted_figures(view, draft).bands else []
    aimed_at = draft.get("target") or next(iter(draft.get("targets", [])), None)
    first, other = (
        gettext("Metres to {name} (blank: at the impact, unless defending)"),
        gettext("Metres to {name} (blank: at the edge of the blast)"),
    )
    return [
        Option(key, (first if key == aimed_at else other).format(name=name))
        for key, name in targets
        if key != draft.get("target")
    ]


def guard_field() -> Any:
    def choices(view: View[Options], draft: Draft) -> Sequence[Option]:
        demon = drafted(view, draft)
        attacks = demon and demon.is_demon and draft.get("stance") != Stance.DEFENSIVE
        return amounts(animus_cap(demon, Attribute.REACTIVE, Colour.BLACK)) if demon and attacks else []

    help = _("A demon defends even while it attacks. This is spent only if that defence is rolled.")
    return field(0, _("Dice bought for its defence"), help=help, ge=0, le=5, choices=choices)


class Strike(Spending):
    """How an attack is made."""

    weapon: Name | None = field(
        None,
        pgettext_lazy("skull_and_bones", "Weapon"),
        none=pgettext_lazy("skull_and_bones", "Bare hands"),
        choices=weapon_choices,
        when=lambda view, draft: draft.get("deed") in (None, Deed.ATTACK, Deed.RELOAD),
    )
    fire: Fire = field(
        Fire.SPRAY,
        pgettext_lazy("skull_and_bones", "Fire"),
        when=lambda view, draft: bool(drafted_figures(view, draft).rate),
    )
    alone: bool = field(
        False, _("Serving the gun alone (jams on 1 to 4)"), when=lambda view, draft: drafted_figures(view, draft).crewed
    )
    split: dict[Id, int] = field(
        dict, _("Split the pool"), help=_("Left out, the dice are dealt evenly."), choices=_dice_for_each
    )
    distances: dict[Id, float] = field(dict, _("Metres from the impact"), choices=_distance_of_each, chips=DISTANCES)
    guard: int = guard_field()
    prevent: bool = field(False, _("Stop their action instead of wounding"), more=True, when=attacking)

    def strike(self) -> dict[str, Any]:
        return self.model_dump(include=set(Strike.model_fields))


class Move(Strike):
    actor: str = ""
    stance: Stance = Stance.OFFENSIVE
    manoeuvre: bool = False
    ordered: bool = False
    answered: bool = False
    """Its Animus is settled, with everyone else's in view."""
    deed: Deed = Deed.ATTACK
    targets: list[str] = []
    """Whom it attacks, helps or casts at."""
    talent: str | None = None
    casting: Casting | None = None

    def does(self, deed: Deed) -> bool:
        return self.stance is Stance.OFFENSIVE and self.deed is deed

    @property
    def awaits_orders(self) -> bool:
        return self.stance is Stance.OFFENSIVE and not self.ordered

    @property
    def acts(self) -> bool:
        """Whether it is in the middle of something, such as a power begun in an earlier round."""
        return self.stance is Stance.OFFENSIVE or self.deed is Deed.CAST

    def seeming_deed(self, character: Character) -> Deed:
        return Deed.OTHER if self.deed is Deed.CAST and character.disguised else self.deed

    def held(self, character: Character) -> Weapon | None:
        weapon = find_named(character.weapons, self.weapon or "") if self.does(Deed.ATTACK) else None
        return weapon if weapon and character.can_use(weapon) else None

    def figures(self, character: Character) -> Figures:
        weapon = self.held(character)
        figures = weapon.figures if weapon else Figures()
        return figures._replace(jams_on=2 * figures.jams_on) if self.alone and figures.crewed else figures

    def splits(self, character: Character) -> bool:
        """A burst or a blast is one roll against all. Anything else needs dice for each target."""
        figures = self.figures(character)
        return len(self.targets) > 1 and not (figures.rate or figures.bands)

    def pool(self, character: Character) -> Pool:
        weapon, defending = self.held(character), self.stance is Stance.DEFENSIVE
        named = weapon.talent if weapon else self.talent or (character.defence_talent if defending else None)
        talent = character.usable_talent(named)
        attribute = Attribute.REACTIVE if defending else self.figures(character).aimed_with
        return Pool(actor=character.id, attribute=attribute, talent=talent.name if talent else None, **self.spending())

    def extra_dice(self, character: Character) -> int:
        return character.manoeuvre.dice if self.manoeuvre else 0

    def shares(self, dice: int) -> list[int]:
        """The dice for each target: as it asked or, if they no longer add up, evenly."""
        asked = [self.split.get(target, 0) for target in self.targets]
        return asked if sum(asked) == dice else [len(range(place, dice, len(asked))) for place in range(len(asked))]

    def check_pools(self, character: Character) -> None:
        self.pool(character).dice(character)
        if self.guard and not character.is_demon:
            raise Refused(gettext("Only a demon can do this."), field="guard")
        if self.guard > animus_cap(character, Attribute.REACTIVE, Colour.BLACK):
            raise Refused(gettext("{name} does not have that much Animus.").format(name=character.name), field="guard")

    def check_attack(self, character: Character) -> None:
        self.check_pools(character)
        if not self.targets or character.id in self.targets:
            raise Invalid(gettext("Choose someone else."), field="targets")
        if self.weapon:
            self._check_weapon(character.pick(character.weapons, self.weapon, "weapon"))
        if self.fire is Fire.CONCENTRATED and not (self.figures(character).rate and len(self.targets) == 1):
            raise Invalid(gettext("Concentrated fire takes an automatic weapon, and one target."), field="fire")
        if self.distances and not self.figures(character).bands:
            raise Invalid(gettext("Only a blast has a point of impact."), field="distances")
        if any(metres < 0 or target not in self.targets for target, metres in self.distances.items()):
            raise Invalid(gettext("Give a distance of 0 or more, for targets only."), field="distances")
        dice = self.pool(character).dice(character).total + self.extra_dice(character)
        adds_up = not self.split or (set(self.split) == set(self.targets) and sum(self.split.values()) == dice)
        if self.splits(character) and not (adds_up and min(self.shares(dice)) > 0):
            raise Invalid(
                gettext("Give each target at least one die, and {dice} in all.").format(dice=dice), field="split"
            )

    def _check_weapon(self, weapon: Weapon) -> None:
        if weapon.jammed:
            raise Refused(gettext("“{name}” is jammed, and needs repairing.").format(name=weapon.name), field="weapon")
        if weapon.rounds == 0:
            raise Refused(gettext("“{name}” needs reloading.").format(name=weapon.name), field="weapon")
        most = max(1, weapon.burst // 2) if weapon.figures.rate else None if weapon.figures.bands else weapon.rounds
        if most and len(self.targets) > most:
            raise Refused(
                gettext("This weapon cannot reach more targets than {most} now.").format(most=most), field="weapon"
            )


def favoured(character: Character, weapon: Weapon | None) -> bool:
    return bool(weapon and weapon.talent and fold(weapon.talent) == fold(character.favoured_talent or ""))


def usual_weapon(character: Character, *, manoeuvre: bool = False) -> str | None:
    """The one in hand if it works, else the first that does. Nobody throws a grenade by default."""
    ready = [each for each in character.weapons if each.ready and character.can_use(each)]
    if manoeuvre and character.is_doctor:
        ready = [each for each in ready if favoured(character, each)]
    else:
        ready = [each for each in ready if not each.figures.bands]
    weapon = find_named(ready, character.in_hand or "") or next(iter(ready), None)
    return weapon.name if weapon else None
