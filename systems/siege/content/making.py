"""The steps in which a hero is made, and what experience raises."""

from collections.abc import Sequence
from fractions import Fraction

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Chance, MakingStep, Option, Pick, Rating, Ratings, View
from systems.siege.actions.occasions import HERO_DEED, traits_of
from systems.siege.options import Options
from systems.siege.rules.armies.heroes import (
    HERO_ATTACK,
    HERO_COSTS,
    HERO_HIT_POINTS,
    HERO_POINTS,
    HERO_PRICES,
    HeroRole,
)
from systems.siege.rules.armies.recruiting import may_recruit
from systems.siege.rules.battles.effects import role_powers
from systems.siege.rules.rolls import SCALE, Outcome, check_of, hits
from systems.siege.sheets.armies.hero import Hero
from systems.siege.system import resolver

ROLES = {
    HeroRole.FIGHTER: _("A knight or a veteran, first into the breach."),
    HeroRole.DOCTOR: _("A surgeon or a healer, who cheats death."),
    HeroRole.SPY: _("A thief or an agent, at home behind the lines."),
    HeroRole.RANGER: _("A hunter or a scout, who knows the ground."),
    HeroRole.MAGICIAN: _("An illusionist, who plays with minds."),
    HeroRole.INVOKER: _("A paladin or a zealot, carried by an oath."),
    HeroRole.NATURALIST: _("A druid, on good terms with wind and rain."),
    HeroRole.WIZARD: _("A scholar of spells, who bends space and time."),
}

HIT_POINTS = Rating(
    "hit_points", pgettext_lazy("siege", "Hit points"), _("The damage that it takes to bring you down.")
)
ATTACK = Rating("attack", pgettext_lazy("siege", "Attack"), _("The damage that your strike deals to a unit or a hero."))
TERMS = (
    HIT_POINTS,
    ATTACK,
    Rating(
        "adventure_points",
        pgettext_lazy("siege", "Adventure points"),
        _("They pay for troops. Anyone can pool theirs in the army's war chest."),
    ),
)


class Prowess(Ratings[Hero]):
    key = "prowess"
    label = pgettext_lazy("siege", "Prowess")

    def listed(self, sheet: Hero) -> Sequence[Rating]:
        return HIT_POINTS, ATTACK

    def scale(self, sheet: Hero, key: str) -> Sequence[Option]:
        return [Option(points, str(points)) for points in range(1, 100)]

    def value(self, sheet: Hero, key: str) -> int:
        return sheet.attack if key == ATTACK.key else sheet.max_hit_points

    def put(self, sheet: Hero, key: str, value: int) -> None:
        """Damage that was taken stays, and a hero who is down stays down."""
        if key == ATTACK.key:
            sheet.attack = value
            return
        if sheet.hit_points:
            sheet.hit_points = max(1, min(99, sheet.hit_points + value - sheet.max_hit_points))
        sheet.max_hit_points = value

    def cost(self, sheet: Hero, key: str, value: int) -> int:
        start = sheet.house_rules[HERO_ATTACK if key == ATTACK.key else HERO_HIT_POINTS]
        return int((value - start) * sheet.house_rules[HERO_COSTS][key])

    def budget(self, sheet: Hero) -> int:
        return int(sheet.house_rules[HERO_POINTS])

    def price(self, sheet: Hero, key: str, value: int) -> int:
        return int(sheet.house_rules[HERO_PRICES][key])

    def chance(self, view: View[Options], sheet: Hero, key: str) -> Chance | None:
        if key != ATTACK.key:
            return None
        with view.unexplained():
            modifiers = HERO_DEED.modifiers(view, sheet, traits=traits_of(sheet), ticked=())
        odds = check_of(view.options[SCALE], sum(each.amount for each in modifiers)).odds()
        lands = sum((odds[outcome] for outcome in Outcome if hits(outcome, view.options)), Fraction())
        return Chance(_("Chance to hit in the open, whatever your attack"), lands)


def _role(role: HeroRole, options: Options) -> Pick:
    lines = [ROLES[role], role_powers(options)[role]]
    if options.only_fighters_recruit and may_recruit(options, role):
        lines.append(gettext("You can raise troops."))
    return Pick("role", role, role.label, " ".join(map(str, lines)))


@resolver.guide(Hero)
def steps(sheet: Hero) -> list[MakingStep]:
    options = sheet.house_rules
    costs = gettext(
        "You can play as you are, or trade: a hit point is worth {hit_points}, and a point of attack {attack}."
    )
    return [
        MakingStep(
            pgettext_lazy("siege", "Role"),
            _("In a battle you join a unit, and your role gives it a power."),
            picks=[_role(role, options) for role in ROLES],
        ),
        MakingStep(
            Prowess.label,
            costs.format(**options[HERO_COSTS]),
            picks=[
                Pick("ranged", False, _("Hand to hand"), _("A sword or a mace, against enemies next to your unit.")),
                Pick("ranged", True, _("From afar"), _("A bow or a spell, which reaches as far as archers do.")),
            ],
            ratings=[Prowess()],
        ),
        MakingStep(
            pgettext_lazy("siege", "Dragon"),
            _("Most heroes have none, so ask the GM. In a battle, a dragon can act in your place."),
            fields=["dragon.name"],
        ),
    ]
