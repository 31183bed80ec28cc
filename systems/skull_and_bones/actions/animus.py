"""Gaining Animus, which is the GM's to award."""

from collections.abc import Iterable

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    EVERYONE,
    GM,
    Choice,
    Decision,
    Id,
    Message,
    Model,
    Refused,
    Table,
    Waiting,
    Who,
    field,
    piece,
)
from systems.skull_and_bones.actions.params import characters_field
from systems.skull_and_bones.actions.requirements import require_characters
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.animus import MAX_ANIMUS, animus_after_award, victory_reward
from systems.skull_and_bones.rules.demons import has_colour
from systems.skull_and_bones.rules.traits import Colour
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.system import resolver

GAINS = Message("skull_and_bones.gains", _("{name} gains {points} {colour}."), place="told")
VICTORY = Message(
    "skull_and_bones.victory", _("{foe}, whose Animus is more black than white, is beaten. Reward {names}?")
)
STILL_STANDING = Message(
    "skull_and_bones.still_standing",
    _("{foe}, whose Animus is more black than white, is still standing. Is it a victory for {names} even so?"),
)
NO_AWARD = Message("skull_and_bones.no_award", _("No Animus is awarded for {foe}."), place="quiet")
AWARD = Message("skull_and_bones.award", _("Award {points} white Animus"))


@resolver.kind("victory", pgettext_lazy("skull_and_bones", "Victory"))
class Victory(Waiting):
    """An offer to the GM alone: the players may not know that their foe was black."""

    cancel_label = ""

    foe: str = ""
    victors: list[str] = []
    certain: bool = True

    def decisions(self, table: Table[Options]) -> list[Decision]:
        victors = table.find_all(self.victors, Character)
        prompt = (VICTORY if self.certain else STILL_STANDING)(foe=self.foe, names=victors)
        choice = Choice(AWARD(points=table.options.victory_animus), "skull_and_bones.reward", {"roll": self.id})
        decline = pgettext_lazy("skull_and_bones", "Not this time")
        return [Decision("award", None, prompt, [choice] if victors else [], decline, essential=True)]

    def settle(self, table: Table[Options]) -> Model:
        table.say(NO_AWARD(foe=self.foe), to=GM)
        return Model()


def offer_reward(table: Table[Options], foe: Character, victors: Iterable[str], *, certain: bool = True) -> None:
    """Asks the GM whether to reward those who bested a black foe or, if it is not `certain`, may have."""
    others = (each for each in table.find_all(victors, Character) if each is not foe)
    earners = [each.id for each in others if victory_reward(table.options, each.nature)]
    if earners and not (table.keep and table.caller.is_gm):
        table.add(Victory(foe=foe.name, victors=earners, certain=certain).show_to(GM, results_to=GM))


def _give_animus(table: Table[Options], character: Character, colour: Colour, points: int) -> None:
    if colour is Colour.WHITE:
        character.white_animus = animus_after_award(character.white_animus, points)
    else:
        character.black_animus = animus_after_award(character.black_animus, points)
    table.say(GAINS(name=character, points=points, colour=colour), to=character.readers())


class RewardParams(Model):
    roll: Id = piece(Victory, pgettext_lazy("skull_and_bones", "Victory"))


@resolver.action(_("Reward a victory"), id="reward", who=Who.GM)
def reward(table: Table[Options], params: RewardParams) -> None:
    """Give each victor the white Animus that the house rules set for beating a black foe."""
    victory = table.get(params.roll, Victory)
    table.secrecy.show_to(EVERYONE)
    table.secrecy.seal(GM)
    for character in table.find_all(victory.victors, Character):
        _give_animus(table, character, Colour.WHITE, table.options.victory_animus)
    table.remove(victory)


class AwardParams(Model):
    targets: list[Id] = characters_field()
    points: int = field(1, pgettext_lazy("skull_and_bones", "Points"), ge=1, le=MAX_ANIMUS)
    colour: Colour = field(Colour.WHITE, pgettext_lazy("skull_and_bones", "Animus"))


@resolver.action(_("Award Animus"), id="award", who=Who.GM)
def award(table: Table[Options], params: AwardParams) -> None:
    """Give white or black Animus to several characters, as at the end of a scenario."""
    for character in require_characters(table, params.targets):
        if not has_colour(character.nature, params.colour):
            raise Refused(gettext("A demon has neither virtues nor white Animus."), field="targets")
        _give_animus(table, character, params.colour, params.points)
