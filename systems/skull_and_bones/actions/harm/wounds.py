"""A wound, which waits for its victim to share it out, then comes off Endurance, the attributes and Animus."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from systems.resolver import Choice, Decision, Message, Model, Table, Waiting
from systems.skull_and_bones.actions.animus import offer_reward
from systems.skull_and_bones.actions.harm.dying import draw_on_last_strength
from systems.skull_and_bones.actions.harm.spreads import check_spread, loss_lines, take_spread
from systems.skull_and_bones.actions.magic.casting import interrupt_casting
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.harm.sharing import Spread, even_spread, likely_spreads
from systems.skull_and_bones.rules.harm.wounds import Losses, losses_of
from systems.skull_and_bones.rules.healing.first_aid import allows_first_aid
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.system import resolver

SUFFERS = Message(
    "skull_and_bones.suffers",
    lambda n: ngettext("{name} suffers {points} point of damage.", "{name} suffers {points} points of damage.", n),
    counts="points",
    place="outcome",
    tone="bad",
    brief=_("{name} takes {points} damage."),
)
WOULD_TAKE = Message("skull_and_bones.would_take", _("As it stands, you take {points} damage."))
ABSORBS = Message("skull_and_bones.absorbs", _("{name} soaks up {points} damage with Endurance."), place="working")
TO_SHARE = Message("skull_and_bones.to_share", _("{name} has {points} damage to share out. Which attributes take it?"))
TAKE = Message("skull_and_bones.take", _("{losses}"))
SHARE = Message("skull_and_bones.share", _("Some other way…"))
PASS_ON = Message("skull_and_bones.pass_on", _("Pass it on to {name}"))


@resolver.kind("wound", pgettext_lazy("skull_and_bones", "Wound"))
class Wound(Waiting):
    cancel_label = _("Cancel the wound")

    victim: str = ""
    amount: int = 0
    spread: Spread | None = None
    treatable: bool = True
    """First aid can do something about it."""
    victors: list[str] = []
    """Those who earn Animus if this brings a black foe down."""
    holds_up_casting: bool = False
    """An action has ended meanwhile. It counts towards the sorcerer's power only if they pass this wound on."""

    def waits_on(self, table: Table[Options]) -> list[str]:
        return [self.victim]

    def losses(self, victim: Character) -> Losses:
        return losses_of(self.amount, endurance_left=victim.endurance.left, attributes_left=victim.attributes.left)

    def decisions(self, table: Table[Options]) -> list[Decision]:
        victim, params = table.get(self.victim, Character), {"roll": self.id}
        if self.spread is not None:
            return []
        points, demons = self.losses(victim).attributes, victim.bound_demons(table)
        passing = [
            Choice(PASS_ON(name=each), "skull_and_bones.pass_on", params | {"demon": each.id})
            for each in demons
            if not (victim.owner and each.head.hidden)
        ]
        sharing, prompt = self._ways_to_share(victim, points), TO_SHARE(name=victim, points=points or self.amount)
        decline = "" if sharing else _("Take it")
        return [Decision("share", victim, prompt, [*passing, *sharing], decline, essential=bool(demons))]

    def _ways_to_share(self, victim: Character, points: int) -> list[Choice]:
        """None, if there is only one."""
        spreads = likely_spreads(victim.attributes.left_in_each(), points) if points else []
        if len(spreads) <= 1:
            return []
        action, params = "skull_and_bones.share", {"roll": self.id}
        choices = [Choice(TAKE(losses=loss_lines(each)), action, params | {"spread": each}) for each in spreads]
        other = Choice(SHARE(), action, params | {"actor": victim.id}, dialog=True)
        return [*choices, other] if points > 1 else choices

    def share(self, victim: Character, spread: Spread) -> None:
        check_spread(victim.attributes, self.losses(victim).attributes, spread)
        self.spread = spread

    def settle(self, table: Table[Options]) -> Model:
        victim = table.get(self.victim, Character)
        was_down, losses = victim.down, self.losses(victim)
        interrupt_casting(table, victim)
        victim.aided = not allows_first_aid(
            treatable=self.treatable, was_hurt=bool(victim.attributes.hurt), already_aided=victim.aided
        )
        victim.hours_rested = 0
        if losses.endurance:
            victim.endurance.damage += losses.endurance
            table.say(ABSORBS(name=victim, points=losses.endurance), to=victim.readers())
        spread = self.spread or even_spread(victim.attributes.left_in_each(), losses.attributes, victim.spares)
        take_spread(table, victim, spread)
        draw_on_last_strength(table, victim, losses.beyond)
        if victim.down and not was_down:
            offer_reward(table, victim, self.victors)
        return Model()


def inflict(
    table: Table[Options],
    victim: Character,
    amount: int,
    *,
    spread: Spread | None = None,
    treatable: bool = True,
    victors: Sequence[str] = (),
) -> None:
    """Deals damage. It lands at once if the victim has nothing to choose, and otherwise waits for them."""
    if amount <= 0:
        return
    wound = Wound(victim=victim.id, amount=amount, treatable=treatable, victors=list(victors), about=[victim.id])
    wound.show_to((table.secrecy.audience & victim.known_to()) | victim.controllers())
    if spread is not None:
        wound.share(victim, spread)
    if not victim.bound_demons(table):  # a sorcerer may yet pass it on
        interrupt_casting(table, victim)
    wound.proceed(table)


def land_wounds(table: Table[Options], victims: Sequence[str]) -> None:
    """Shares out for these characters the wounds that this very action has dealt them."""
    for wound in table.all(Wound):
        if wound.victim in victims and not wound.head.version:
            table.remove(wound)
            wound.settle(table)


def latest_waiting_wound(table: Table[Options], victim: Character) -> Wound | None:
    return next((wound for wound in reversed(table.all(Wound)) if wound.victim == victim.id), None)
