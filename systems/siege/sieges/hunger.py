"""Rations, and the damage that hunger and desertion do each fortnight."""

from systems.siege.sieges.morale import ALARM_DAYS, DESERTION, shift_morale
from systems.siege.sieges.state import Customs, Fate, Host, News, Side

RATION_LEVELS = {100: 0, 75: 1, 50: 2, 25: 3}
STARVING = 4


def set_ration(host: Host, ration: int) -> None:
    """Each level cut costs the defenders 1 morale. Restoring it gives nothing back."""
    cut = RATION_LEVELS[ration] - RATION_LEVELS[host.ration]
    host.ration = ration
    if host.side is Side.DEFENDERS and cut > 0:
        shift_morale(host, -cut)


def eat(host: Host, fate: Fate) -> int:
    """Returns the day's level of hunger."""
    daily, stock = host.daily, host.supplies
    host.supplies = stock - daily if stock > daily else 0.0
    if stock > 0 and not host.supplies:
        fate.tell(News.RUNS_OUT, host.side)
    elif host.supplies <= ALARM_DAYS[host.side] * daily < stock:
        fate.tell(News.RUNS_SHORT, host.side, ALARM_DAYS[host.side])
    return STARVING if stock < daily else RATION_LEVELS[host.ration]


def besiegers_hardship(hunger: int, morale: int, customs: Customs) -> int:
    desertion = DESERTION.get(morale, 0)
    return hunger + desertion if customs.desertion_stacks else max(hunger, desertion)


def take_toll(host: Host, fortnight: int, fate: Fate) -> None:
    """Each unit takes the fortnight's average hardship as damage. The remainder carries over."""
    damage, host.hardship = divmod(host.hardship, fortnight)
    if not (damage and host.companies):
        return
    host.losses += damage
    fate.tell(News.SUFFERS, host.side, damage)
    for company in host.companies:
        if company.hit_points <= host.losses:
            fate.tell(News.UNIT_LOST, host.side, piece=company.id)
    host.companies = [company for company in host.companies if company.hit_points > host.losses]
