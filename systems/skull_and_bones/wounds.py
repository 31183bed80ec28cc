"""Taking damage: Endurance, then attributes as the victim chooses, then Animus, then life."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import (
    Choice,
    Decision,
    Face,
    Message,
    Model,
    Table,
    View,
    Waiting,
)
from systems.skull_and_bones.animus import offer_reward
from systems.skull_and_bones.character import Character
from systems.skull_and_bones.spreads import Spread, check_spread, even_spread, likely_spreads, losses
from systems.skull_and_bones.successes import SIDES
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import Colour

ABSORBS = Message("skull_and_bones.absorbs", _("The Endurance of {name} takes {points}."))
LOSES = Message("skull_and_bones.loses", _("Wounds of {name}: {losses}."))
LAST_STRENGTH = Message(
    "skull_and_bones.last_strength", _("{name} stays up on last strength, and loses {points} {colour}.")
)
FAINTS = Message("skull_and_bones.faints", _("{name} faints, and is dying. Actions left: {die}."))
BANISHED = Message("skull_and_bones.banished", _("{name} crumbles into dust and smoke, banished."))
MASTER_FEELS = Message("skull_and_bones.master_feels", _("{master} feels the end of {name}."))
TO_SHARE = Message("skull_and_bones.to_share", _("{name} has damage to share out: {points}."))
TAKE = Message("skull_and_bones.take", _("{losses}"))
SHARE = Message("skull_and_bones.share", _("Some other way…"))
PASS_ON = Message("skull_and_bones.pass_on", _("Pass it on to {name}"))
PASSES_ON = Message("skull_and_bones.passes_on", _("{name} passes the damage on to {demon}."))
SUFFERS = Message("skull_and_bones.suffers", _("{name} takes damage: {points}."))
INTERRUPTED = Message("skull_and_bones.interrupted", _("{name} breaks off casting, and spends no Animus."))


def bound_demons(view: View[Options], master: Character) -> list[Character]:
    if master.rank is None:
        return []
    return [each for each in view.all(Character) if each.master == master.id and each.is_demon and not each.dead]


def interrupt_casting(table: Table[Options], character: Character) -> None:
    if character.casting:
        character.casting = None
        table.say(INTERRUPTED(name=character), to=character.in_the_know())


def banish(table: Table[Options], demon: Character) -> None:
    demon.dead, demon.held, demon.casting, demon.burning = True, None, None, 0
    table.say(BANISHED(name=demon))
    if master := table.find(demon.master, Character):
        table.say(MASTER_FEELS(master=master, name=demon), to=master.controllers())


@resolver.kind("wound", pgettext_lazy("skull_and_bones", "Wound"))
class Wound(Waiting):
    victim: str = ""
    amount: int = 0
    spread: Spread | None = None
    treatable: bool = True
    victors: list[str] = []
    """Those who earn Animus if this brings a black foe down."""

    def to_share(self, victim: Character) -> int:
        return min(max(0, self.amount - victim.endurance.left), victim.attributes.left)

    def decisions(self, table: Table[Options]) -> list[Decision]:
        victim, params = table.get(self.victim, Character), {"roll": self.id}
        if self.spread is not None:
            return []
        points, demons = self.to_share(victim), bound_demons(table, victim)
        choices = [
            Choice(PASS_ON(name=each), "skull_and_bones.pass_on", params | {"demon": each.id})
            for each in demons
            if not (victim.owner and each.head.hidden)
        ]
        spreads = likely_spreads(victim.attributes, points) if points else []
        if len(spreads) > 1:
            choices += [
                Choice(TAKE(losses=losses(each)), "skull_and_bones.share", params | {"spread": each})
                for each in spreads
            ]
        if len(spreads) > 1 and points > 1:
            choices.append(Choice(SHARE(), "skull_and_bones.share", params | {"actor": victim.id}, dialog=True))
        prompt = TO_SHARE(name=victim, points=points or self.amount)
        decline = "" if len(spreads) > 1 else _("Take it")
        return [Decision("share", victim, prompt, choices, decline, essential=bool(demons))]

    def share(self, victim: Character, spread: Spread) -> None:
        check_spread(victim.attributes, self.to_share(victim), spread)
        self.spread = spread

    def settle(self, table: Table[Options]) -> Model:
        victim = table.get(self.victim, Character)
        was_down, points = victim.down, self.to_share(victim)
        victim.aided = not self.treatable and (victim.aided or not victim.attributes.hurt)
        victim.hours_rested = 0
        if absorbed := min(self.amount, victim.endurance.left):
            victim.endurance.damage += absorbed
            table.say(ABSORBS(name=victim, points=absorbed), to=victim.readers())
        take_spread(table, victim, self.spread or even_spread(victim.attributes, points, victim.spares))
        _draw_on_last_strength(table, victim, self.amount - absorbed - points)
        if victim.down and not was_down:
            offer_reward(table, victim, self.victors)
        return Model()


def take_spread(table: Table[Options], victim: Character, spread: Spread) -> None:
    for attribute, taken in spread.items():
        victim.attributes[attribute].damage += taken
    if lost := losses(spread):
        table.say(LOSES(name=victim, losses=lost), to=victim.readers())


def _draw_on_last_strength(table: Table[Options], victim: Character, points: int) -> None:
    colour = Colour.WHITE if victim.is_doctor or victim.animus(Colour.WHITE) else Colour.BLACK
    if drained := min(points, victim.animus(colour)):
        victim.spend(colour, drained)
        table.say(LAST_STRENGTH(name=victim, points=drained, colour=colour), to=victim.readers())
    if victim.down:
        return
    if victim.is_demon:
        if not (victim.attributes.left or victim.black_animus):
            banish(table, victim)
    elif points > drained:
        victim.dies_in = table.roll(SIDES, by=victim)
        table.say(FAINTS(name=victim, die=Face(SIDES, victim.dies_in)))


def inflict(
    table: Table[Options],
    victim: Character,
    amount: int,
    *,
    spread: Spread | None = None,
    treatable: bool = True,
    victors: Sequence[str] = (),
) -> None:
    """Lands at once if the victim has nothing to choose. Otherwise it waits for them."""
    if amount <= 0:
        return
    audience = (table.audience & victim.known_to()) | victim.controllers()
    wound = Wound(
        victim=victim.id,
        amount=amount,
        treatable=treatable,
        victors=list(victors),
        about=[victim.id],
        audience=audience.stored(),
    )
    if spread is not None:
        wound.share(victim, spread)
    interrupt_casting(table, victim)
    wound.proceed(table)


def land_wounds(table: Table[Options], victims: Sequence[str]) -> None:
    """Play moves on, and these characters' dice depend on wounds that they have not shared out."""
    for wound in table.all(Wound):
        if wound.victim in victims:
            table.remove(wound)
            wound.settle(table)
