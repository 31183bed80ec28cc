"""The rules at a glance. Its chapters show in the order in which they are declared here."""

from django.utils.translation import gettext, pgettext_lazy

from systems.resolver import Grid, Paragraphs
from systems.siege.actions.sieges.opening import storage_limit
from systems.siege.content.advice import meal_help, sortie_help
from systems.siege.options import Options
from systems.siege.rules.armies.recruiting import BAND_COST, PROFESSIONAL_COST
from systems.siege.rules.armies.training import ABILITIES_A_BATTLE, RANKS_A_BATTLE, ranks_needed
from systems.siege.rules.armies.units import TAG_LIMITS, Experience, Speciality, Tag, part_of
from systems.siege.rules.battles.abilities import WORKS_FROM
from systems.siege.rules.battles.attacks import MELEE_REACH
from systems.siege.rules.battles.deployment import CLASH_DISTANCE
from systems.siege.rules.battles.effects import ability_effects, role_powers
from systems.siege.rules.battles.marks import HALVES_IN_A_TURN
from systems.siege.rules.battles.turns import ABILITIES_A_TURN, DEEDS_A_TURN, GM_ORDERS_A_HERO
from systems.siege.rules.rolls import DAMAGE_MULTIPLIERS, SCALE, Outcome, check_of
from systems.siege.rules.sieges.bombardment import TOWN_RESISTANCE, WALLS_RESISTANCE
from systems.siege.rules.sieges.features import FEATURE_DIE, THEMES, theme_prompts
from systems.siege.rules.sieges.foraging import (
    ADJACENT_PENALTY,
    ARMY_SIZE_STEP,
    FORAGES_BORNE,
    ZONE_LEVELS,
    ZONE_PENALTIES,
    army_size_penalty,
)
from systems.siege.rules.sieges.fortress import FORTRESSES, STARTING_DAYS
from systems.siege.rules.sieges.morale import (
    DESERTION,
    FALL_MORALE,
    MORALE_SHIFTS,
    RATION_CUT_MORALE,
    RIOT_DIE,
    RIOT_MORALE,
    SHORTAGE_DAYS,
)
from systems.siege.rules.sieges.state import Side
from systems.siege.rules.sieges.supplies import BESIEGERS_STARTING_DAYS, RATION_DAMAGE, STARVING_DAMAGE, UNIT_APPETITE
from systems.siege.system import resolver


@resolver.chapter(pgettext_lazy("siege", "The d20"), "roll", id="die")
def die(options: Options) -> Paragraphs:
    grades = check_of(options[SCALE]).grades
    faces = {outcome: [face for face in grades if grades[face] is outcome] for outcome in Outcome}
    rows = [
        (outcome, "–".join(map(str, sorted({each[0], each[-1]}))), f"× {options[DAMAGE_MULTIPLIERS][outcome]}")
        for outcome, each in faces.items()
        if each
    ]
    return [
        Grid((pgettext_lazy("siege", "Outcome"), "d20", pgettext_lazy("siege", "Damage")), rows),
        gettext(
            "A natural catastrophe or triumph ignores modifiers, and no modifier makes one. "
            "Advantage keeps the better of two dice, disadvantage the worse."
        ),
    ]


@resolver.chapter(
    pgettext_lazy("siege", "Armies"),
    *("contribute", "raise_band", "enlist", "add_tag", "quick_unit", "promote", "unlock"),
    id="armies",
)
def armies(options: Options) -> Paragraphs:
    parts = [(word, *(each or "" for each in part_of(word, options))) for word in (*Speciality, *Experience, *Tag)]
    costs = gettext(
        "A band costs {band} adventure points. Making it a unit costs {unit} more, plus what it is made of."
    )
    return [
        costs.format(band=options[BAND_COST], unit=options[PROFESSIONAL_COST]),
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
        Grid(
            (pgettext_lazy("siege", "Experience"), gettext("Tags at most"), gettext("Ranks needed for a promotion")),
            [(each, options[TAG_LIMITS][each], ranks_needed(each, options) or "") for each in Experience],
        ),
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
            [(each, size.features, size.appetite) for each, size in options[FORTRESSES].items()],
        ),
        gettext(
            "A fortress starts with {inside} days of food for its own people, and besiegers with {outside}."
        ).format(inside=options[STARTING_DAYS], outside=options[BESIEGERS_STARTING_DAYS]),
        storage_limit(options),
        Grid(
            (f"d{FEATURE_DIE}", pgettext_lazy("siege", "Theme"), pgettext_lazy("siege", "Detail")),
            [(face, theme, theme_prompts(options)[theme]) for face, theme in THEMES.items()],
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
        shortage.format(outside=options[SHORTAGE_DAYS][Side.BESIEGERS], inside=options[SHORTAGE_DAYS][Side.DEFENDERS]),
        Grid(
            (pgettext_lazy("siege", "Outcome"), pgettext_lazy("siege", "Morale")),
            [(outcome, shift) for outcome, shift in options[MORALE_SHIFTS].items() if shift],
        ),
        eating.format(supplies=options[UNIT_APPETITE]),
        Grid(
            (pgettext_lazy("siege", "Ration, in per cent"), pgettext_lazy("siege", "Damage")),
            list(options[RATION_DAMAGE].items()),
        ),
        hardship.format(days=options.fortnight_days, damage=options[STARVING_DAMAGE]),
        _desertion(options),
        riot.format(
            morale=options[RATION_CUT_MORALE],
            riot=options[RIOT_MORALE],
            die=options[RIOT_DIE],
            fall=options[FALL_MORALE],
        ),
        sortie_help(options),
        meal_help(options),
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
    (high, least), (middle, more), (low, most) = options[DESERTION]
    return text.format(high=high, middle=middle, low=low, least=least, more=more, most=most)


@resolver.chapter(
    pgettext_lazy("siege", "Foraging and bombardment"), "forage", "bombard", "sap", "give_orders", id="besieging"
)
def besieging(options: Options) -> Paragraphs:
    zones = [
        (wear, -options[ZONE_PENALTIES][level], options[FORAGES_BORNE].get(level, ""))
        for level, wear in ZONE_LEVELS.items()
    ]
    large, larger = options[ARMY_SIZE_STEP] + 1, 2 * options[ARMY_SIZE_STEP] + 1
    penalties = gettext(
        "One forage a day: −{adjacent} in a neighbouring zone, "
        "and −{first} from {large} units, −{second} from {larger}, and so on."
    ).format(
        adjacent=options[ADJACENT_PENALTY],
        first=army_size_penalty(large, options),
        large=large,
        second=army_size_penalty(larger, options),
        larger=larger,
    )
    walls = gettext(
        "One bombardment a day, rolled as an attack. The walls have {walls} resistance, and the town {town}."
    )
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
        walls.format(walls=options[WALLS_RESISTANCE], town=options[TOWN_RESISTANCE]),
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
        gettext(
            "Take turns to place terrain, then deploy in secret. "
            "If two enemies end up at a distance of {squares} or less, one must give way."
        ).format(squares=options[CLASH_DISTANCE]),
        gettext("Each hero gives an order to one unit. Then the GM gives {orders} for each hero.").format(
            orders=options[GM_ORDERS_A_HERO]
        ),
        gettext(
            "A deed is a move, an attack or anything else that a unit tries. "
            "Each turn it has {deeds}, and can use {abilities} of its abilities, plus one for each deed given up."
        ).format(deeds=options[DEEDS_A_TURN], abilities=options[ABILITIES_A_TURN]),
        Grid(
            (pgettext_lazy("siege", "Speciality"), gettext("Squares moved")),
            [(each, getattr(options.moves, each)) for each in Speciality],
        ),
        gettext("In squares, a blow reaches {melee} and a shot {reach}.").format(
            melee=options[MELEE_REACH], reach=options.ranged_reach
        ),
        gettext("Ships keep to the water. A field with no water on it is open sea to them."),
        gettext("One side's turns make half a round, and “for a turn” lasts {halves} of these halves.").format(
            halves=options[HALVES_IN_A_TURN]
        ),
        gettext(
            "Afterwards, each survivor's ranks go up by {ranks}, "
            "and each speciality that fought unlocks {abilities} of its abilities."
        ).format(ranks=options[RANKS_A_BATTLE], abilities=options[ABILITIES_A_BATTLE]),
    ]


@resolver.chapter(pgettext_lazy("siege", "Abilities"), "use_ability", "try_ability", "break_formation", id="abilities")
def abilities(options: Options) -> Paragraphs:
    return [
        Grid(
            (pgettext_lazy("siege", "Ability"), pgettext_lazy("siege", "Effect")),
            list(ability_effects(options).items()),
        ),
        Grid(
            (pgettext_lazy("siege", "Ability"), gettext("Worst outcome with which an ability works")),
            list(options[WORKS_FROM].items()),
        ),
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
            list(role_powers(options).items()),
        ),
    ]
