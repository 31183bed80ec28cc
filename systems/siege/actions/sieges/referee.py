"""The referee of a real siege: it rolls the table's dice, and tells each side what that side may know."""

from collections import Counter

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import EVERYONE, GM, Audience, Face, Message, Sheet, Table
from systems.siege.options import Options
from systems.siege.rules.rolls import Check, Outcome
from systems.siege.rules.sieges.referee import News
from systems.siege.rules.sieges.state import CampState, Forage, Shot, Side, Target
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.sieges.figures import Figure
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.sheets.sieges.zone import Zone

MORALE_ROLL = Message("siege.morale_roll", _("{side} roll for morale, {dice}: {outcome}"))
FORAGE_ROLL = Message("siege.forage_roll", _("{name} forages in {zone}, {dice}: {outcome}"))
SHOT_ROLL = Message("siege.shot_roll", _("{name} bombards ({target}), {dice}: {outcome}"))
RIOT = Message("siege.riot", _("A riot is brewing. Dawns before the gates open: {dice}"))
GATHERED = Message("siege.gathered", _("Supplies brought in: {supplies}."))
BATTERED = Message("siege.battered", _("{target}: {damage} damage."))

_DIE_LABELS = {
    MORALE_ROLL.code: pgettext_lazy("siege", "Morale"),
    FORAGE_ROLL.code: pgettext_lazy("siege", "Forage"),
    SHOT_ROLL.code: pgettext_lazy("siege", "Bombard"),
}
"""One unit may roll twice in a day, so each box for a real die says what it is for."""

_NEWS: dict[News, tuple[Message, Figure | None]] = {
    News.MORALE_MOVES: (Message("siege.morale_moves", _("{side}: morale is now {figure}.")), Figure.MORALE),
    News.DESERTION: (Message("siege.desertion", _("Desertion spreads among the besiegers.")), Figure.MORALE),
    News.RUNS_SHORT: (
        Message("siege.runs_short", _("{side}: {figure} days of food at most. Morale will be tested daily.")),
        Figure.SUPPLIES,
    ),
    News.RUNS_OUT: (Message("siege.runs_out", _("{side}: the stores are empty.")), Figure.SUPPLIES),
    News.SUFFERS: (
        Message("siege.suffers", _("{side}: the fortnight's hardship deals {figure} damage to each unit.")),
        Figure.UNITS,
    ),
    News.UNIT_LOST: (Message("siege.unit_lost", _("{name} is no more.")), None),
    News.ZONE_WORN: (Message("siege.zone_worn", _("{name} is wearing out: it is now at level {figure}.")), None),
    News.BREACH: (Message("siege.breach", _("The walls are breached. An assault is possible.")), None),
    News.TOWN_RAZED: (Message("siege.town_razed", _("The town lies in ruins.")), None),
    News.FALL: (Message("siege.fall", _("At dawn, a gate stands open. The fortress falls.")), None),
    News.MELTED: (Message("siege.melted", _("No besieger is left. The siege is over.")), None),
}
"""Each with the figure that it gives away, if any."""


class TableReferee:
    def __init__(self, table: Table[Options], siege: Siege) -> None:
        self.table, self.siege = table, siege
        self.eventful = False
        """Something has happened that should stop the days from passing."""
        self.supplies = 0
        self.damage: Counter[Target] = Counter()
        """All that has been foraged and dealt so far."""

    def roll_morale(self, check: Check, camp: CampState) -> Outcome:
        return self._roll(check, camp.side, self.siege.sees(camp.side, Figure.MORALE), MORALE_ROLL, side=camp.side)

    def roll_forage(self, check: Check, forage: Forage) -> Outcome:
        unit, zone = self.table.get(forage.unit, Unit), self.table.get(forage.zone.id, Zone)
        return self._roll(check, unit, self.foraging_seen_by, FORAGE_ROLL, name=unit, zone=zone)

    def roll_shot(self, check: Check, shot: Shot) -> Outcome:
        unit = self.table.get(shot.unit, Unit)
        return self._roll(check, unit, EVERYONE, SHOT_ROLL, name=unit, target=shot.target)

    def roll_riot(self, sides: int) -> int:
        [days] = self.table.roll_all([sides], to=GM, called=Side.DEFENDERS.label, labels=[_("Dawns before the riot")])
        self.eventful = True
        self.table.say(RIOT(dice=Face(sides, days, "special")), to=GM)
        return days

    def tell_supplies(self, supplies: int) -> None:
        self.supplies += supplies
        self.table.say(GATHERED(supplies=supplies), to=self.foraging_seen_by)

    def tell_damage(self, target: Target, damage: int) -> None:
        if damage:
            self.damage[target] += damage
            self.table.say(BATTERED(target=target, damage=damage))

    def tell(self, news: News, side: Side, figure: int = 0, piece: str = "") -> None:
        message, about = _NEWS[news]
        self.eventful = True
        line = message(side=side, figure=figure, name=self.table.find(piece, Sheet))
        self.table.say(line, to=self.siege.sees(side, about) if about else EVERYONE)

    @property
    def foraging_seen_by(self) -> Audience:
        return self.siege.sees(Side.BESIEGERS, Figure.SUPPLIES) & self.siege.sees(Side.BESIEGERS, Figure.ORDERS)

    def _roll(self, check: Check, by: Unit | Side, to: Audience, message: Message, **values: object) -> Outcome:
        unit, called = (by, "") if isinstance(by, Unit) else (None, by.label)
        labels = [_DIE_LABELS[message.code]] * len(check.dice)
        faces = self.table.roll_all(check.dice, by=unit, to=to, called=called, labels=labels)
        outcome = check.outcome(*faces)
        self.table.say(message(dice=check.shown(faces), outcome=outcome, **values), to=to)
        return outcome
