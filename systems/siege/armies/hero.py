"""A hero, and the plain roll of the die."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    EVERYONE,
    CharacterSheet,
    Id,
    Model,
    Odds,
    Option,
    ShortText,
    Sum,
    Table,
    Text,
    View,
    Word,
    actor,
    field,
)
from systems.siege.armies.army import MOST_POINTS, Army
from systems.siege.d20 import Check, Rolled, Term, check_of, explain, throw
from systems.siege.system import Options, resolver


class HeroRole(Word, code="siege.HeroRole"):
    DOCTOR = "doctor", pgettext_lazy("siege", "Doctor")
    SPY = "spy", pgettext_lazy("siege", "Spy")
    RANGER = "ranger", pgettext_lazy("siege", "Ranger")
    FIGHTER = "fighter", pgettext_lazy("siege", "Fighter")
    MAGICIAN = "magician", pgettext_lazy("siege", "Magician")
    INVOKER = "invoker", pgettext_lazy("siege", "Invoker")
    NATURALIST = "naturalist", pgettext_lazy("siege", "Naturalist")
    WIZARD = "wizard", pgettext_lazy("siege", "Wizard")

    @property
    def power(self) -> Text:
        return _POWERS[self]


_POWERS = {
    HeroRole.DOCTOR: _("Once a battle, your unit loses nothing to an attack that has just hit it."),
    HeroRole.SPY: _("On your unit's feints and hidden manoeuvres, a failure is partial and a partial success is full."),
    HeroRole.RANGER: _("Once a battle, your unit's attack from a terrain feature succeeds with no roll."),
    HeroRole.FIGHTER: _("Once a battle, no enemy unit dares attack yours for a turn."),
    HeroRole.MAGICIAN: _("Once a battle, an enemy unit is tricked into the wrong formation for a turn."),
    HeroRole.INVOKER: _("Once a battle, your unit makes a free charge."),
    HeroRole.NATURALIST: _("Your unit ignores bad weather."),
    HeroRole.WIZARD: _("Once a battle, your unit acts twice in its turn."),
}


class Health(Word, code="siege.Health"):
    WELL = "well", pgettext_lazy("siege", "Unhurt")
    HURT = "hurt", pgettext_lazy("siege", "Hurt"), "mixed"
    DOWN = "down", pgettext_lazy("siege", "Down"), "awful"


class Dragon(Model):
    name: ShortText = field("", pgettext_lazy("siege", "Name"), help=_("Leave it blank for a hero with no dragon."))
    hit_points: int = field(10, pgettext_lazy("siege", "Hit points"), ge=0, le=99)
    attack: int = field(4, pgettext_lazy("siege", "Attack"), ge=0, le=99)


@resolver.kind("hero", pgettext_lazy("siege", "Hero"))
class Hero(CharacterSheet):
    role: HeroRole = field(HeroRole.FIGHTER, pgettext_lazy("siege", "Role"))
    hit_points: int = field(10, pgettext_lazy("siege", "Hit points"), ge=0, le=99)
    max_hit_points: int = field(10, pgettext_lazy("siege", "Hit points when unhurt"), ge=1, le=99)
    adventure_points: int = field(10, pgettext_lazy("siege", "Adventure points"), ge=0, le=MOST_POINTS)
    attack: int = field(2, pgettext_lazy("siege", "Attack"), ge=0, le=99)
    ranged: bool = field(False, _("Strikes from afar, with a bow or a spell"))
    dragon: Dragon = field(Dragon, pgettext_lazy("siege", "Dragon"))
    taught: bool = field(False, _("Has given tonight's new ability to the army"), gm_only=True)

    @property
    def has_dragon(self) -> bool:
        """One that can still fight."""
        return bool(self.dragon.name and self.dragon.hit_points)

    def recruits(self, options: Options) -> bool:
        return self.role is HeroRole.FIGHTER or not options.only_fighters_recruit

    def worked_out(self) -> Sequence[tuple[Text, int | str]]:
        return [(_("Power in battle"), str(self.role.power))]

    def page(self, view: View[Options]) -> dict[str, Any]:
        armies = [army for army in view.all(Army) if army.allied or not self.owner]
        return {"roles": list(HeroRole), "armies": armies, "recruits": self.recruits(view.options)}

    def condition(self) -> Health:
        if not self.hit_points:
            return Health.DOWN
        return Health.HURT if self.hit_points < self.max_hit_points else Health.WELL

    def warnings(self) -> list[str]:
        return [gettext("More hit points than when unhurt.")] if self.hit_points > self.max_hit_points else []


class RollParams(Model):
    actor: Id | None = actor(Hero, pgettext_lazy("siege", "Hero"), None)
    modifier: int = field(
        0, pgettext_lazy("siege", "Modifier"), ge=-20, le=20, chips=[Option(n, f"{n:+}") for n in (-5, -3, -2, 2, 3)]
    )
    advantage: bool = field(False, pgettext_lazy("siege", "Advantage"))
    disadvantage: bool = field(False, pgettext_lazy("siege", "Disadvantage"))


def _prepare(view: View[Options], params: RollParams) -> Check:
    check = check_of(params.modifier, params.advantage, params.disadvantage)
    readers = view.get(params.actor, Hero).readers() if params.actor else EVERYONE
    explain(view, check, Sum().plus(params.modifier, Term.MODIFIER), to=readers)
    return check


def roll_odds(view: View[Options], params: RollParams) -> Odds:
    return _prepare(view, params).odds()


@resolver.action(pgettext_lazy("siege", "Roll the die"), id="roll", odds=roll_odds)
def roll(table: Table[Options], params: RollParams) -> Rolled:
    """Roll a d20 on Quest's table. A natural 1 or 20 keeps its meaning, whatever the modifier."""
    roller = table.get(params.actor, Hero) if params.actor else table.caller
    return Rolled(outcome=throw(table, _prepare(table, params), roller))
