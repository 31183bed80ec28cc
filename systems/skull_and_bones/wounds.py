"""Taking damage: Endurance, then attributes as the victim chooses, then Animus, then life."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    Choice,
    Decision,
    Draft,
    Face,
    Id,
    Invalid,
    Message,
    Model,
    Option,
    Table,
    View,
    Waiting,
    actor,
    field,
    piece,
)
from systems.skull_and_bones.animus import offer_reward
from systems.skull_and_bones.character import Character, drafted
from systems.skull_and_bones.successes import SIDES
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import RATINGS, Attribute, Colour

ABSORBS = Message("skull_and_bones.absorbs", _("The Endurance of {name} takes {points}."))
LOSES = Message("skull_and_bones.loses", _("{name} loses {losses}."))
LAST_STRENGTH = Message(
    "skull_and_bones.last_strength", _("{name} stays up on last strength, and loses {points} {colour}.")
)
LOSS = Message("skull_and_bones.loss", _("{attribute} {points}"))
FAINTS = Message("skull_and_bones.faints", _("{name} faints, and is dying. Actions left: {die}."))
BANISHED = Message("skull_and_bones.banished", _("{name} crumbles into dust and smoke, banished."))
MASTER_FEELS = Message("skull_and_bones.master_feels", _("{master} feels the end of {name}."))
TO_SHARE = Message("skull_and_bones.to_share", _("{name} has damage to share out: {points}."))
SPARE = Message("skull_and_bones.spare", _("Spare {attribute}"))
SHARE = Message("skull_and_bones.share", _("Choose point by point…"))
PASS_ON = Message("skull_and_bones.pass_on", _("Pass it on to {name}"))
PASSES_ON = Message("skull_and_bones.passes_on", _("{name} passes the damage on to {demon}."))
SUFFERS = Message("skull_and_bones.suffers", _("{name} takes damage: {points}."))
INTERRUPTED = Message("skull_and_bones.interrupted", _("{name} breaks off casting, and spends no Animus."))

Spread = dict[Attribute, int]


def even_spread(character: Character, points: int, sparing: Attribute | None = None) -> Spread:
    """Each point comes off the attribute with the most left. Ties go to social, then mental, reactive, active."""
    left = {attribute: character.attributes[attribute].left for attribute in reversed(Attribute)}
    spread = dict.fromkeys(Attribute, 0)
    for _point in range(points):
        attribute = max(left, key=lambda each: (left[each] > 0, each is not sparing, left[each]))
        left[attribute] -= 1
        spread[attribute] += 1
    return {attribute: taken for attribute, taken in spread.items() if taken}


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
        table.say(MASTER_FEELS(master=master, name=demon), to=master.keepers())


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
        standing = [attribute for attribute in Attribute if victim.attributes[attribute].left]
        if 0 < points < victim.attributes.left and len(standing) > 1:
            even = even_spread(victim, points)
            for attribute in even:
                if (spread := even_spread(victim, points, attribute)) != even:
                    choices.append(
                        Choice(
                            SPARE(attribute=attribute),
                            "skull_and_bones.share",
                            params | {"spread": {key.value: taken for key, taken in spread.items()}},
                        )
                    )
            choices.append(Choice(SHARE(), "skull_and_bones.share", params | {"actor": victim.id}, dialog=True))
        return [
            Decision(
                "share",
                victim,
                TO_SHARE(name=victim, points=points or self.amount),
                choices,
                _("Share it evenly"),
                essential=bool(demons),
            )
        ]

    def share(self, victim: Character, spread: Spread) -> None:
        points = self.to_share(victim)
        if sum(spread.values()) != points:
            raise Invalid(gettext("The points must add up to {points}.").format(points=points), field="spread")
        for attribute, taken in spread.items():
            if not 0 <= taken <= (left := victim.attributes[attribute].left):
                raise Invalid(
                    gettext("This attribute can take 0 to {left}.").format(left=left), field=f"spread.{attribute}"
                )
        self.spread = spread

    def settle(self, table: Table[Options]) -> Model:
        victim = table.get(self.victim, Character)
        was_down, points = victim.down, self.to_share(victim)
        victim.aided = not self.treatable and (victim.aided or not victim.attributes.hurt)
        victim.hours_rested = 0
        if absorbed := min(self.amount, victim.endurance.left):
            victim.endurance.damage += absorbed
            table.say(ABSORBS(name=victim, points=absorbed), to=victim.readers())
        spread = {key: taken for key, taken in (self.spread or even_spread(victim, points)).items() if taken}
        for attribute, taken in spread.items():
            victim.attributes[attribute].damage += taken
        if spread:
            losses = [LOSS(attribute=attribute, points=taken) for attribute, taken in spread.items()]
            table.say(LOSES(name=victim, losses=losses), to=victim.readers())
        _draw_on_last_strength(table, victim, self.amount - absorbed - points)
        if victim.down and not was_down:
            offer_reward(table, victim, self.victors)
        return Model()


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
    audience = (table.audience & victim.known_to()) | victim.keepers()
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


def share_out_evenly(table: Table[Options], victims: Sequence[str]) -> None:
    """Play moves on, and these characters' dice depend on wounds that they have not shared out."""
    for wound in table.all(Wound):
        if wound.victim in victims:
            table.remove(wound)
            wound.settle(table)


class DamageParams(Model):
    target: Id = actor(Character, _("Character"))
    amount: int = field(..., pgettext_lazy("skull_and_bones", "Damage"), ge=0, le=999, chips=RATINGS)
    spread: Spread | None = field(None, _("Share it out"), more=True)


@resolver.action(pgettext_lazy("skull_and_bones", "Take damage"))
def damage(table: Table[Options], params: DamageParams) -> None:
    """Deal damage with no roll. `spread` shares out what gets past Endurance; without it, the victim is asked."""
    victim = table.get(params.target, Character)
    table.say(SUFFERS(name=victim, points=params.amount))
    inflict(table, victim, params.amount, spread=params.spread or None)


def _attributes_left(view: View[Options], draft: Draft) -> Sequence[Option]:
    victim = drafted(view, draft)
    left = {each: victim.attributes[each].left for each in Attribute} if victim else {}
    return [Option(each.value, f"{each.label} (0–{points})") for each, points in left.items() if points]


class ShareParams(Model):
    roll: Id = piece(Wound, pgettext_lazy("skull_and_bones", "Wound"))
    actor: Id | None = actor(Character, _("Character"), None)
    spread: Spread = field(dict, _("Share it out"), choices=_attributes_left)


@resolver.action(_("Share out the damage"))
def share(table: Table[Options], params: ShareParams) -> Model:
    """Say which attributes a waiting wound comes off."""
    wound = table.get(params.roll, Wound)
    wound.require(table, "share")
    wound.share(table.get(wound.victim, Character), params.spread)
    return wound.proceed(table)
