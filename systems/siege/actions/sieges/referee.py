"""The referee of a real siege: it rolls the table's dice, and tells each side what that side may know."""

from collections import Counter
from dataclasses import replace

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from systems.resolver import EVERYONE, GM, Audience, Face, Message, Modifier, Sheet, Sum, Table
from systems.siege.actions.occasions import BOMBARDING, FORAGING, MORALE_ROLLS, RIOT_ROLL, traits_of
from systems.siege.actions.rolls import MODIFIED, Thrown
from systems.siege.actions.sieges.discretion import Settled, fire_triggers, siege_modifiers
from systems.siege.options import Options
from systems.siege.rules.rolls import Check, Outcome, Term
from systems.siege.rules.sieges.bombardment import shot_terms
from systems.siege.rules.sieges.foraging import forage_terms
from systems.siege.rules.sieges.referee import News
from systems.siege.rules.sieges.state import CampState, Forage, Shot, Side, SiegeState, Target
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.sieges.figures import Figure
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.sheets.sieges.zone import Zone

MORALE_ROLL = Message("siege.morale_roll", _("{side} roll for morale, {dice}: {outcome}"))
FORAGE_ROLL = Message(
    "siege.forage_roll", _("{name} foraged in {zone}, {dice}: {outcome}"), brief=_("{name} foraged {dice} {outcome}")
)
SHOT_ROLL = Message(
    "siege.shot_roll",
    _("{name} bombarded the fortress ({target}), {dice}: {outcome}"),
    brief=_("{name} fired {dice} {outcome}"),
)
RIOT = Message(
    "siege.riot",
    lambda n: ngettext(
        "A riot is brewing: the gates will open at dawn, in {dice} day.",
        "A riot is brewing: the gates will open at dawn, in {dice} days.",
        n,
    ),
    counts="dice",
)
GATHERED = Message("siege.gathered", _("Supplies go up by {supplies}."), brief=_("Supplies +{supplies}"))
NOTHING_GATHERED = Message("siege.nothing_gathered", _("The search brings in no food."))
BATTERED = Message(
    "siege.battered",
    _("{target}: {damage} damage."),
    place="blow",
    sentences={
        Target.WALLS: _("The walls take {damage} damage."),
        Target.GATE: _("The gate takes {damage} damage."),
        Target.TOWN: _("The town takes {damage} damage."),
    },
)
HOLDS = Message("siege.holds", _("The bombardment does no damage."), place="miss")

_DIE_LABELS = {
    MORALE_ROLL.code: pgettext_lazy("siege", "Morale"),
    FORAGE_ROLL.code: pgettext_lazy("siege", "Forage"),
    SHOT_ROLL.code: pgettext_lazy("siege", "Bombard"),
}
"""One unit may roll twice in a day, so each box for a real die says what it is for."""

MORALE_MOVES = Message(
    "siege.morale_moves",
    _("{side}: morale is now {figure}."),
    sentences={
        Side.BESIEGERS: _("The besiegers' morale is now {figure}."),
        Side.DEFENDERS: _("The defenders' morale is now {figure}."),
    },
)
RUNS_SHORT = Message(
    "siege.runs_short",
    _("{side}: {figure} days of food at most. Morale will be tested daily."),
    sentences={
        Side.BESIEGERS: _(
            "The besiegers' days of food are down to {figure} or fewer: they will roll for morale daily."
        ),
        Side.DEFENDERS: _(
            "The defenders' days of food are down to {figure} or fewer: they will roll for morale daily."
        ),
    },
)
RUNS_OUT = Message(
    "siege.runs_out",
    _("{side}: the stores are empty."),
    place="outcome",
    tone="bad",
    sentences={
        Side.BESIEGERS: _("The besiegers have nothing left to eat."),
        Side.DEFENDERS: _("The defenders have nothing left to eat."),
    },
)
SUFFERS = Message(
    "siege.suffers",
    _("{side}: the fortnight's hardship deals {figure} damage to each unit."),
    place="blow",
    sentences={
        Side.BESIEGERS: _("Hardship deals {figure} damage to each besieging unit."),
        Side.DEFENDERS: _("Hardship deals {figure} damage to each defending unit."),
    },
)

_NEWS: dict[News, tuple[Message, Figure | None]] = {
    News.MORALE_MOVES: (MORALE_MOVES, Figure.MORALE),
    News.DESERTION: (Message("siege.desertion", _("Desertion spreads among the besiegers.")), Figure.MORALE),
    News.RUNS_SHORT: (RUNS_SHORT, Figure.SUPPLIES),
    News.RUNS_OUT: (RUNS_OUT, Figure.SUPPLIES),
    News.SUFFERS: (SUFFERS, Figure.UNITS),
    News.UNIT_LOST: (
        Message("siege.unit_lost", _("The siege has wiped out {name}."), place="outcome", tone="awful"),
        None,
    ),
    News.ZONE_WORN: (Message("siege.zone_worn", _("Foraging gets harder in {name} (level {figure}).")), None),
    News.BREACH: (
        Message("siege.breach", _("The walls are breached. An assault is possible."), place="outcome", tone="awful"),
        None,
    ),
    News.TOWN_RAZED: (Message("siege.town_razed", _("The town lies in ruins."), place="outcome", tone="awful"), None),
    News.FALL: (
        Message("siege.fall", _("At dawn, a gate stands open. The fortress falls."), place="outcome", tone="awful"),
        None,
    ),
    News.MELTED: (Message("siege.melted", _("No besieger is left. The siege is over."), place="outcome"), None),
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
        self._settled: list[Settled] = []

    def roll_morale(self, check: Check, camp: CampState) -> Outcome:
        to = self.siege.sees(camp.side, Figure.MORALE)
        thrown = self._roll(check, camp.side, to, MORALE_ROLL, side=camp.side)
        self._settled.append(Settled(MORALE_ROLLS[camp.side], self.siege, *thrown, to))
        return thrown.outcome

    def roll_forage(self, check: Check, forage: Forage) -> Outcome:
        unit, zone = self.table.get(forage.unit, Unit), self.table.get(forage.zone.id, Zone)
        thrown = self._roll(check, unit, self.foraging_seen_by, FORAGE_ROLL, name=unit, zone=zone)
        self._settled.append(Settled(FORAGING, unit, *thrown, self.foraging_seen_by, zone))
        return thrown.outcome

    def roll_shot(self, check: Check, shot: Shot) -> Outcome:
        unit = self.table.get(shot.unit, Unit)
        thrown = self._roll(check, unit, EVERYONE, SHOT_ROLL, name=unit, target=shot.target)
        self._settled.append(Settled(BOMBARDING, unit, *thrown, EVERYONE, self.siege, shot.engine))
        return thrown.outcome

    def roll_riot(self, sides: int) -> int:
        [days] = self.table.roll_all([sides], to=GM, called=Side.DEFENDERS.label, labels=[_("Dawns before the riot")])
        self._settled.append(Settled(RIOT_ROLL, self.siege, None, days, GM))
        self.eventful = True
        self.table.say(RIOT(dice=Face(sides, days, "special")), to=GM)
        return days

    def settle(self) -> None:
        """Fires the triggers on the rolls so far. Call it once the state is written back, since they change sheets."""
        while self._settled:
            fire_triggers(self.table, self._settled.pop(0))

    def tell_supplies(self, supplies: int) -> None:
        self.supplies += supplies
        self.table.say(GATHERED(supplies=supplies) if supplies else NOTHING_GATHERED(), to=self.foraging_seen_by)

    def tell_damage(self, target: Target, damage: int) -> None:
        if damage:
            self.damage[target] += damage
        self.table.say(BATTERED(target=target, damage=damage) if damage else HOLDS())

    def tell(self, news: News, side: Side, figure: int = 0, piece: str = "") -> None:
        message, about = _NEWS[news]
        self.eventful = True
        line = message(side=side, figure=figure, name=self.table.find(piece, Sheet))
        self.table.say(line, to=self.siege.sees(side, about) if about else EVERYONE)

    @property
    def foraging_seen_by(self) -> Audience:
        return self.siege.sees(Side.BESIEGERS, Figure.SUPPLIES) & self.siege.sees(Side.BESIEGERS, Figure.ORDERS)

    def _roll(self, check: Check, by: Unit | Side, to: Audience, message: Message, **values: object) -> Thrown:
        unit, called = (by, "") if isinstance(by, Unit) else (None, by.label)
        labels = [_DIE_LABELS[message.code]] * len(check.dice)
        faces = self.table.roll_all(check.dice, by=unit, to=to, called=called, labels=labels)
        outcome = check.outcome(*faces)
        self.table.say(message(dice=check.shown(faces), outcome=outcome, **values), to=to)
        return Thrown(outcome, check.total(faces))


class DayReferee(TableReferee):
    """For the rolls that a day makes by itself. It adds the table's modifiers, and gives the terms if there are any."""

    state: SiegeState
    """That of the day being played."""

    def roll_morale(self, check: Check, camp: CampState) -> Outcome:
        modifiers = siege_modifiers(self.table, MORALE_ROLLS[camp.side], self.siege)
        terms = Sum().plus(camp.modifier, Term.FORTRESS)
        return super().roll_morale(self._modified(check, terms, modifiers, self.siege.own_side(camp.side)), camp)

    def roll_forage(self, check: Check, forage: Forage) -> Outcome:
        unit = self.table.get(forage.unit, Unit)
        with self.table.explained_to(self.foraging_seen_by):
            modifiers = FORAGING.modifiers(self.table, unit, traits=traits_of(unit))
        to = unit.readers() & self.foraging_seen_by
        return super().roll_forage(self._modified(check, forage_terms(self.state, forage), modifiers, to), forage)

    def roll_shot(self, check: Check, shot: Shot) -> Outcome:
        unit = self.table.get(shot.unit, Unit)
        modifiers = BOMBARDING.modifiers(self.table, unit, traits=traits_of(unit, shot.engine))
        return super().roll_shot(self._modified(check, shot_terms(self.state, shot), modifiers, unit.readers()), shot)

    def _modified(self, check: Check, terms: Sum, modifiers: list[Modifier], to: Audience) -> Check:
        if not modifiers:
            return check
        terms = terms.plus_each(modifiers)
        self.table.say(MODIFIED(terms=terms), to=to)
        return replace(check, modifier=terms.total)
