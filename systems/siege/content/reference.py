"""The rules at a glance. Its chapters show in the order in which they are declared here."""

from django.utils.translation import gettext, pgettext_lazy

from systems.resolver import Grid, Paragraphs
from systems.siege.actions.sieges.meals import MEAL_HELP
from systems.siege.actions.sieges.opening import STORAGE_LIMIT
from systems.siege.actions.sieges.sorties import SORTIE_HELP
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.armies.heroes import HeroRole
from systems.siege.rules.armies.recruiting import BAND_COST, PROFESSIONAL_COST
from systems.siege.rules.armies.units import PARTS, Experience, Speciality, Tag
from systems.siege.rules.rolls import CATASTROPHE_ON, TRIUMPH_ON, Outcome, check_of
from systems.siege.rules.sieges.bombardment import RESISTANCE
from systems.siege.rules.sieges.features import FEATURE_DIE, THEMES
from systems.siege.rules.sieges.foraging import (
    ADJACENT_PENALTY,
    ARMY_SIZE_STEP,
    FORAGES_BORNE,
    ZONE_LEVELS,
    ZONE_PENALTIES,
    army_size_penalty,
)
from systems.siege.rules.sieges.fortress import FORTRESSES
from systems.siege.rules.sieges.morale import (
    DESERTION_DAMAGE,
    FALL_MORALE,
    MORALE_SHIFTS,
    RATION_CUT_MORALE,
    RIOT_DIE,
    RIOT_MORALE,
    SHORTAGE_DAYS,
)
from systems.siege.rules.sieges.state import Side
from systems.siege.rules.sieges.supplies import RATION_DAMAGE, STARVING_DAMAGE, UNIT_APPETITE
from systems.siege.system import resolver


@resolver.chapter(pgettext_lazy("siege", "The d20"), "roll", id="die")
def die(options: Options) -> Paragraphs:
    grades = check_of().grades
    faces = {outcome: [face for face in grades if grades[face] is outcome] for outcome in Outcome}
    spans = [(outcome, "–".join(map(str, sorted({each[0], each[-1]})))) for outcome, each in faces.items()]
    return [
        Grid((pgettext_lazy("siege", "Outcome"), "d20"), spans),
        gettext(
            "A natural {low} or {high} ignores modifiers. "
            "Advantage keeps the better of two dice, disadvantage the worse."
        ).format(low=CATASTROPHE_ON, high=TRIUMPH_ON),
    ]


@resolver.chapter(
    pgettext_lazy("siege", "Armies"),
    *("contribute", "raise_band", "enlist", "add_tag", "quick_unit", "promote", "unlock"),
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
    *("begin_siege", "set_sides", "roll_features", "set_feature", "drop_feature"),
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
            [(each, size.features, size.appetite) for each, size in FORTRESSES.items()],
        ),
        STORAGE_LIMIT,
        Grid(
            (f"d{FEATURE_DIE}", pgettext_lazy("siege", "Theme"), pgettext_lazy("siege", "Detail")),
            [(face, theme, theme.prompt) for face, theme in THEMES.items()],
        ),
    ]


@resolver.chapter(
    pgettext_lazy("siege", "Hunger and morale"),
    *("next_day", "advance", "end_siege", "ration", "sortie", "take_in", "desperate_meal"),
    id="days",
)
def days(options: Options) -> Paragraphs:
    shortage = gettext(
        "Besiegers roll for morale each day once they have {outside} days of food or less; defenders, {inside}."
    )
    eating = gettext(
        "A fall in morale gives disadvantage the next day. Each unit and group of refugees eats {supplies} a day."
    )
    hardship = gettext("Damage falls on every unit each {days} days. Having too little to eat is worth {damage}.")
    riot = gettext(
        "Defenders lose {morale} morale for each level of ration cut. "
        "At {riot} they riot in 1d{die} days; at {fall}, they fall at dawn."
    )
    return [
        shortage.format(outside=SHORTAGE_DAYS[Side.BESIEGERS], inside=SHORTAGE_DAYS[Side.DEFENDERS]),
        Grid((pgettext_lazy("siege", "Outcome"), pgettext_lazy("siege", "Morale")), list(MORALE_SHIFTS.items())),
        eating.format(supplies=UNIT_APPETITE),
        Grid(
            (pgettext_lazy("siege", "Ration, in per cent"), pgettext_lazy("siege", "Damage")),
            list(RATION_DAMAGE.items()),
        ),
        hardship.format(days=options.fortnight_days, damage=STARVING_DAMAGE),
        _desertion(options),
        riot.format(morale=-RATION_CUT_MORALE, riot=RIOT_MORALE, die=RIOT_DIE, fall=FALL_MORALE),
        SORTIE_HELP,
        MEAL_HELP,
    ]


def _desertion(options: Options) -> str:
    text = (
        gettext(
            "At morale {high}, {middle} or {low}, besiegers desert: "
            "{least}, {more} or {most} damage, on top of rationing."
        )
        if options.desertion_stacks
        else gettext(
            "At morale {high}, {middle} or {low}, besiegers desert: "
            "{least}, {more} or {most} damage, unless rationing is worse."
        )
    )
    (high, least), (middle, more), (low, most) = DESERTION_DAMAGE.items()
    return text.format(high=high, middle=middle, low=low, least=least, more=more, most=most)


@resolver.chapter(
    pgettext_lazy("siege", "Foraging and bombardment"), "forage", "bombard", "sap", "give_orders", id="besieging"
)
def besieging(options: Options) -> Paragraphs:
    zones = [(wear, ZONE_PENALTIES[level], FORAGES_BORNE.get(level, "")) for level, wear in ZONE_LEVELS.items()]
    large, larger = ARMY_SIZE_STEP + 1, 2 * ARMY_SIZE_STEP + 1
    penalties = gettext(
        "One forage a day: −{adjacent} in a neighbouring zone, "
        "and −{first} from {large} units, −{second} from {larger}, and so on."
    ).format(
        adjacent=-ADJACENT_PENALTY,
        first=-army_size_penalty(large),
        large=large,
        second=-army_size_penalty(larger),
        larger=larger,
    )
    walls = gettext("One bombardment a day, rolled as an attack. The walls and the town each have {points} resistance.")
    return [
        Grid(
            (pgettext_lazy("siege", "Zone"), pgettext_lazy("siege", "Modifier"), gettext("Forages before it worsens")),
            zones,
        ),
        penalties,
        Grid(
            (pgettext_lazy("siege", "Outcome"), pgettext_lazy("siege", "Days of food")),
            [(each, getattr(options.forage_days, each)) for each in Outcome],
        ),
        walls.format(points=RESISTANCE),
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
