"""Eating, and how each day's hunger and desertion add up to damage at the end of the fortnight."""

from systems.siege.options import Options
from systems.siege.rules.sieges.morale import RATION_CUT_MORALE, desertion_at, shift_morale
from systems.siege.rules.sieges.referee import News, Referee
from systems.siege.rules.sieges.state import CampState, Side
from systems.siege.rules.sieges.supplies import RATION_DAMAGE, RATIONS, STARVING_DAMAGE


def set_ration(options: Options, camp: CampState, ration: int) -> None:
    """Each level cut costs the defenders morale. Restoring the ration gives none back."""
    cut = RATIONS.index(ration) - RATIONS.index(camp.ration)
    camp.ration = ration
    if camp.side is Side.DEFENDERS and cut > 0:
        shift_morale(options, camp, -cut * options[RATION_CUT_MORALE])


def days_of_food(camp: CampState) -> int | None:
    """Whole days at its present ration, or None if it has no mouth to feed."""
    return int(camp.supplies // camp.daily) if camp.daily else None


def eat(options: Options, camp: CampState, referee: Referee) -> int:
    """Takes the day's food from the stores, and returns the day's hardship from hunger."""
    daily, stock = camp.daily, camp.supplies
    camp.supplies = stock - daily if stock > daily else 0.0
    if stock > 0 and not camp.supplies:
        referee.tell(News.RUNS_OUT, camp.side)
    elif camp.supplies <= camp.shortage_days * daily < stock:
        referee.tell(News.RUNS_SHORT, camp.side, camp.shortage_days)
    return options[STARVING_DAMAGE] if stock < daily else options[RATION_DAMAGE][camp.ration]


def besiegers_hardship(options: Options, hunger: int, morale: int) -> int:
    """The day's hardship from hunger and desertion: both, or by house rule the worse."""
    if not (desertion := desertion_at(options, morale)):
        return hunger
    return hunger + desertion if options.desertion_stacks else max(hunger, desertion)


def hardship_damage(options: Options, hardship: int) -> tuple[int, int]:
    """The damage to each unit, which is the fortnight's average hardship, and the remainder that carries over."""
    return divmod(hardship, options.fortnight_days)


def fortnight_end(options: Options, day: int) -> int:
    """The next day after this one on which hardship becomes damage."""
    return (day // options.fortnight_days + 1) * options.fortnight_days


def suffer_hardship(options: Options, camp: CampState, referee: Referee) -> None:
    """Deals the fortnight's damage to every unit of a side."""
    damage, camp.hardship = hardship_damage(options, camp.hardship)
    if not (damage and camp.units):
        return
    camp.losses += damage
    referee.tell(News.SUFFERS, camp.side, damage)
    for unit in camp.units:
        if unit.hit_points <= camp.losses:
            referee.tell(News.UNIT_LOST, camp.side, piece=unit.id)
    camp.units = [unit for unit in camp.units if unit.hit_points > camp.losses]
