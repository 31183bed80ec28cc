"""Gaining Animus, which is the GM's to award."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    EVERYONE,
    GM,
    Choice,
    Decision,
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Refused,
    Table,
    View,
    Waiting,
    Who,
    field,
    piece,
)
from systems.skull_and_bones.character import Character, found
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import MAX_ANIMUS, RATINGS, Colour

GAINS = Message("skull_and_bones.gains", _("{name} gains {points} {colour}."))
VICTORY = Message("skull_and_bones.victory", _("A black foe, {foe}, has been bested by {names}."))
STILL_STANDING = Message(
    "skull_and_bones.still_standing", _("A black foe, {foe}, is still standing. Was it thwarted by {names}?")
)
NO_AWARD = Message("skull_and_bones.no_award", _("No Animus is awarded for {foe}."))
AWARD = Message("skull_and_bones.award", _("Award {points} white Animus"))


@resolver.kind("victory", pgettext_lazy("skull_and_bones", "Victory"))
class Victory(Waiting):
    """An offer to the GM alone: the players may not know that their foe was black."""

    foe: str = ""
    victors: list[str] = []
    certain: bool = True

    def decisions(self, table: Table[Options]) -> list[Decision]:
        victors, points = found(table, self.victors), table.options.victory_animus
        prompt = (VICTORY if self.certain else STILL_STANDING)(foe=self.foe, names=victors)
        choice = Choice(AWARD(points=points), "skull_and_bones.reward", {"roll": self.id})
        return [
            Decision(
                "award",
                None,
                prompt,
                [choice] if victors else [],
                pgettext_lazy("skull_and_bones", "Not this time"),
                essential=True,
            )
        ]

    def settle(self, table: Table[Options]) -> Model:
        table.say(NO_AWARD(foe=self.foe), to=GM)
        return Model()


def offer_reward(table: Table[Options], foe: Character, victors: Iterable[str], *, certain: bool = True) -> None:
    doctors = [each.id for each in found(table, victors) if each.is_doctor and each is not foe]
    if doctors and table.options.victory_animus and not (table.keep and table.caller.is_gm):
        table.add(Victory(foe=foe.name, victors=doctors, certain=certain, audience=GM.stored(), insiders=GM.stored()))


def _give(table: Table[Options], character: Character, colour: Colour, points: int) -> None:
    if colour is Colour.WHITE:
        character.white_animus = min(MAX_ANIMUS, character.white_animus + points)
    else:
        character.black_animus = min(MAX_ANIMUS, character.black_animus + points)
    table.say(GAINS(name=character, points=points, colour=colour), to=character.readers())


class RewardParams(Model):
    roll: Id = piece(Victory, pgettext_lazy("skull_and_bones", "Victory"))


@resolver.action(_("Reward a victory"), id="reward", who=Who.GM)
def reward(table: Table[Options], params: RewardParams) -> None:
    """Give each victor the white Animus that the house rules set for beating a black foe."""
    victory = table.get(params.roll, Victory)
    table.audience = EVERYONE
    table.seal(GM)
    for character in found(table, victory.victors):
        _give(table, character, Colour.WHITE, table.options.victory_animus)
    table.remove(victory)


def the_party(view: View[Options], draft: Draft) -> list[str]:
    return [each.id for each in view.all(Character, owned=True) if not each.dead]


class AwardParams(Model):
    targets: list[Id] = piece(Character, pgettext_lazy("skull_and_bones", "Characters"), suggest=the_party)
    points: int = field(1, pgettext_lazy("skull_and_bones", "Points"), ge=1, le=MAX_ANIMUS, chips=RATINGS)
    colour: Colour = field(Colour.WHITE, pgettext_lazy("skull_and_bones", "Animus"))


def chosen(table: Table[Options], ids: Sequence[str], param: str = "targets") -> list[Character]:
    if not ids:
        raise Invalid(gettext("Choose at least {limit}.").format(limit=1), field=param)
    return found(table, ids)


@resolver.action(_("Award Animus"), id="award", who=Who.GM)
def award(table: Table[Options], params: AwardParams) -> None:
    """Give white or black Animus to several characters, as at the end of a scenario."""
    for character in chosen(table, params.targets):
        if character.is_demon and params.colour is Colour.WHITE:
            raise Refused(gettext("A demon has neither virtues nor white Animus."), field="targets")
        _give(table, character, params.colour, params.points)
