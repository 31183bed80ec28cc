"""What happens when the system joins a campaign, and at the start of a game night."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Moment, Table
from systems.siege.options import Options
from systems.siege.sheets.armies.forces import Army, Unit
from systems.siege.sheets.armies.hero import Hero
from systems.siege.system import resolver

HEROES_ARMY = _("The heroes' army")


@resolver.on(Moment.SETUP)
def add_the_players_army(table: Table[Options]) -> None:
    if not any(army.allied for army in table.all(Army)):
        table.add(Army(allied=True), str(HEROES_ARMY))


@resolver.on(Moment.GAME_NIGHT)
def reset_nightly_limits(table: Table[Options]) -> None:
    """Each hero can give up an ability again, and cavalry can ride to the rescue again."""
    for hero in table.all(Hero):
        hero.taught = False
    for unit in table.all(Unit):
        unit.rescued = False
