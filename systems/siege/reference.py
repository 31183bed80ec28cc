"""The rules at a glance, and the roll of the odds workshop."""

from django.utils.translation import gettext, pgettext_lazy

from systems.resolver import Grid, Model, Odds, Option, Paragraphs, field
from systems.siege.armies.abilities import Ability, Speciality
from systems.siege.armies.design import PARTS, PROFESSIONAL_COST, Experience, Tag
from systems.siege.armies.hero import HeroRole
from systems.siege.armies.recruiting import BAND_COST
from systems.siege.d20 import Outcome, check_of
from systems.siege.sieges.foraging import FORAGES_BORNE, ZONE_PENALTIES
from systems.siege.sieges.fortress import Fortress, Theme
from systems.siege.sieges.hunger import RATION_LEVELS
from systems.siege.sieges.morale import SHIFTS
from systems.siege.sieges.zone import Wear
from systems.siege.system import Options, resolver


@resolver.chapter(pgettext_lazy("siege", "The d20"), "roll", id="die")
def die(options: Options) -> Paragraphs:
    grades = check_of().grades
    faces = {outcome: [face for face in grades if grades[face] is outcome] for outcome in Outcome}
    spans = [(outcome, "–".join(map(str, sorted({each[0], each[-1]})))) for outcome, each in faces.items()]
    return [
        Grid((pgettext_lazy("siege", "Outcome"), "d20"), spans),
        gettext("A natural 1 or 20 ignores modifiers. Advantage keeps the better of two dice, disadvantage the worse."),
    ]


@resolver.chapter(
    pgettext_lazy("siege", "Armies"),
    "contribute",
    "raise_band",
    "enlist",
    "add_tag",
    "quick_unit",
    "promote",
    "unlock",
    id="armies",
)
def armies(options: Options) -> Paragraphs:
    parts = [(word, *(each or "" for each in PARTS[word])) for word in (*Speciality, *Experience, *Tag)]
    costs = gettext(
        "A band costs {band} adventure points. Making it a unit costs {unit} more, plus what it is made of."
    )
    return [
        costs.format(band=BAND_COST, unit=PROFESSIONAL_COST),
        Grid(
            (
                pgettext_lazy("siege", "Unit"),
                pgettext_lazy("siege", "Cost"),
                pgettext_lazy("siege", "Attack"),
                pgettext_lazy("siege", "Hit points"),
                pgettext_lazy("siege", "Ability"),
            ),
            parts,
        ),
        gettext("A green unit has one tag at most, and a trained one three."),
        gettext("One rank makes a green unit trained, and two more make it veteran."),
    ]


@resolver.chapter(
    pgettext_lazy("siege", "Fortresses"),
    "begin_siege",
    "set_sides",
    "roll_features",
    "set_feature",
    "drop_feature",
    id="fortresses",
)
def fortresses(options: Options) -> Paragraphs:
    return [
        Grid(
            (
                pgettext_lazy("siege", "Fortress"),
                pgettext_lazy("siege", "Features"),
                pgettext_lazy("siege", "Supplies a day"),
            ),
            [(each, each.points, each.appetite) for each in Fortress],
        ),
        gettext("A fortress stores 60 days of food, or 90 with a granary."),
        Grid(
            ("d10", pgettext_lazy("siege", "Theme"), pgettext_lazy("siege", "Detail")),
            [(theme.rank + 1, theme, theme.prompt) for theme in Theme],
        ),
    ]


@resolver.chapter(
    pgettext_lazy("siege", "Hunger and morale"),
    "next_day",
    "advance",
    "end_siege",
    "ration",
    "sortie",
    "take_in",
    "desperate_meal",
    id="days",
)
def days(options: Options) -> Paragraphs:
    toll = gettext("Damage falls on every unit each {days} days. Having too little to eat is worth 4.")
    return [
        gettext("Besiegers roll for morale each day once they have 7 days of food or less; defenders, 14."),
        Grid((pgettext_lazy("siege", "Outcome"), pgettext_lazy("siege", "Morale")), list(SHIFTS.items())),
        gettext("A fall in morale gives disadvantage the next day. Each unit and group of refugees eats 5 a day."),
        Grid(
            (pgettext_lazy("siege", "Ration, in per cent"), pgettext_lazy("siege", "Damage")),
            list(RATION_LEVELS.items()),
        ),
        toll.format(days=options.fortnight_days),
        gettext("At morale 5, 3 or 1, besiegers desert: 1, 2 or 3 damage, on top of rationing.")
        if options.desertion_stacks
        else gettext("At morale 5, 3 or 1, besiegers desert: 1, 2 or 3 damage, unless rationing is worse."),
        gettext(
            "Defenders lose 1 morale for each level of ration cut. At 2 they riot in 1d6 days; at 1, they fall at dawn."
        ),
        gettext("A won sortie gives the defenders 1 morale, up to 10."),
        gettext("Horses give 7 days of food. Cats, dogs and rats give 3, on a roll of 11 or more. Each works once."),
    ]


@resolver.chapter(
    pgettext_lazy("siege", "Foraging and bombardment"), "forage", "bombard", "sap", "give_orders", id="besieging"
)
def besieging(options: Options) -> Paragraphs:
    zones = [(wear, ZONE_PENALTIES[level], FORAGES_BORNE.get(level, "")) for level, wear in enumerate(Wear, 1)]
    return [
        Grid(
            (pgettext_lazy("siege", "Zone"), pgettext_lazy("siege", "Modifier"), gettext("Forages before it worsens")),
            zones,
        ),
        gettext("One forage a day: −3 in a neighbouring zone, and −1 from 6 units, −2 from 11, and so on."),
        Grid(
            (pgettext_lazy("siege", "Outcome"), pgettext_lazy("siege", "Days of food")),
            [(each, getattr(options.forage_days, each)) for each in Outcome],
        ),
        gettext("One bombardment a day, rolled as an attack. The walls and the town each have 10 resistance."),
    ]


@resolver.chapter(
    pgettext_lazy("siege", "Battles"),
    *("start_battle", "open_battle", "reinforce", "place_terrain", "begin_deployment", "deploy", "seal_plan"),
    *("give_way", "toss", "begin_fight", "move", "place", "attack", "demolish", "deed", "end_turn"),
    *("retreat", "end_battle", "reward"),
    id="battles",
)
def battles(options: Options) -> Paragraphs:
    return [
        gettext("Place terrain by turns, then deploy in secret. Enemies may not start next to each other."),
        gettext(
            "Each hero orders one unit, then the GM as many. A unit has one deed and one ability, or two abilities."
        ),
        Grid(
            (pgettext_lazy("siege", "Speciality"), gettext("Squares moved")),
            [(each, getattr(options.moves, each)) for each in Speciality],
        ),
        gettext("A blow reaches the next square. Reach of a shot: {reach}.").format(reach=options.ranged_reach),
        gettext("Ships keep to the water. A field with no water on it is open sea to them."),
        gettext("An attack deals its damage on a partial success or better, and twice that on a triumph."),
        gettext("Afterwards, survivors gain a rank, and the army an ability for each speciality that fought."),
    ]


@resolver.chapter(pgettext_lazy("siege", "Abilities"), "use_ability", "try_ability", "break_formation", id="abilities")
def abilities(options: Options) -> Paragraphs:
    return [
        Grid(
            (pgettext_lazy("siege", "Ability"), pgettext_lazy("siege", "Effect")),
            [(ability, ability.effect) for ability in Ability],
        )
    ]


@resolver.chapter(pgettext_lazy("siege", "Heroes"), "join_unit", "hero_deed", "use_power", "single_out", id="heroes")
def heroes(options: Options) -> Paragraphs:
    return [
        gettext("A hero has one movement and one deed, which may be their dragon's, before the unit acts or after."),
        gettext(
            "A hero strikes from their unit's square, and a dragon anywhere. Both can be struck where that unit is."
        )
        if options.heroes_need_reach
        else gettext("The GM judges a hero's reach. A hero or a dragon can be struck where their unit is."),
        Grid(
            (pgettext_lazy("siege", "Role"), pgettext_lazy("siege", "Effect")),
            [(role, role.power) for role in HeroRole],
        ),
    ]


class Build(Model):
    advantage: bool = field(False, pgettext_lazy("siege", "Advantage"))
    disadvantage: bool = field(False, pgettext_lazy("siege", "Disadvantage"))


@resolver.experiment(
    pgettext_lazy("siege", "The d20"),
    id="roll",
    across=pgettext_lazy("siege", "Modifier"),
    steps=[Option(modifier, f"{modifier:+}".replace("-", "−")) for modifier in range(3, -9, -1)],
)
def roll(options: Options, build: Build, modifier: int) -> Odds:
    return check_of(modifier, build.advantage, build.disadvantage).odds()
