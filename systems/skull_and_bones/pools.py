"""Steps 1 to 3 of a roll: the attribute, the talent, the difficulty, and the dice that Animus buys."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    Draft,
    Id,
    Invalid,
    Line,
    Message,
    Model,
    Name,
    Option,
    Refused,
    Sum,
    Table,
    View,
    actor,
    field,
    find_named,
)
from systems.skull_and_bones.character import Character, drafted
from systems.skull_and_bones.sheet_parts import Stance
from systems.skull_and_bones.system import Difficulty, Options
from systems.skull_and_bones.traits import Attribute, Colour, Term, talent_choices

POOL = Message("skull_and_bones.pool", _("Dice of {name}: {pool}."))
BUYS = Message("skull_and_bones.declares", _("{name} buys extra dice: {points}."))
BUYS_NONE = Message("skull_and_bones.buys_none", _("{name} buys no dice."))


def animus_cap(character: Character, attribute: Attribute, colour: Colour) -> int:
    leaning = character.leaning(attribute, colour)
    return min(leaning.rating, character.animus(colour)) if leaning else 0


def vice_would_help(character: Character, attribute: Attribute) -> bool:
    return character.dice_of(attribute, use_vice=True).total > character.dice_of(attribute).total


def has_options(character: Character, attribute: Attribute) -> bool:
    """Whether there is anything to declare before rolling this attribute."""
    return vice_would_help(character, attribute) or any(animus_cap(character, attribute, each) for each in Colour)


def _drafted_attribute(character: Character, draft: Draft) -> Attribute:
    """A form with no attribute of its own is for a blow, a defence or a fall."""
    if attribute := Attribute.named(str(draft.get("attribute"))):
        return attribute
    if draft.get("stance") == Stance.DEFENSIVE or "metres" in draft:
        return Attribute.REACTIVE
    weapon = find_named(character.weapons, str(draft.get("weapon")))
    return weapon.figures.aimed_with if weapon else Attribute.ACTIVE


def amounts(most: int) -> Sequence[Option]:
    return [Option(points, f"+{points}" if points else "0") for points in range(most + 1)] if most else []


def animus_dice(colour: Colour) -> Any:
    def choices(view: View[Options], draft: Draft) -> Sequence[Option]:
        character = drafted(view, draft)
        if character is None or draft.get("deed") in ("cast", "help"):
            return []
        return amounts(animus_cap(character, _drafted_attribute(character, draft), colour))

    label = (
        _("Dice bought with white Animus")
        if colour is Colour.WHITE
        else _("Dice bought with black Animus (shuts out the virtues)")
    )
    return field(0, label, ge=0, le=5, choices=choices)


def _may_lean(view: View[Options], draft: Draft) -> bool:
    character = drafted(view, draft)
    return bool(character and vice_would_help(character, _drafted_attribute(character, draft)))


def _is_masked(view: View[Options], draft: Draft) -> bool:
    character = drafted(view, draft)
    return bool(character and character.masked)


def difficulty_field(default: Any = ..., **traits: Any) -> Any:
    def choices(view: View[Options], draft: Draft) -> Sequence[Option]:
        return [Option(view.options.needed(each), f"{each.label} · {view.options.needed(each)}") for each in Difficulty]

    traits.setdefault("suggest", lambda view, draft: view.options.difficulties.average)
    return field(default, _("Successes needed"), ge=1, le=99, public=True, choices=choices, **traits)


class Spending(Model):
    """What a character puts into a roll, beyond their traits."""

    white: int = animus_dice(Colour.WHITE)
    black: int = animus_dice(Colour.BLACK)
    use_vice: bool = field(False, _("Lean on the vice of this wounded attribute"), when=_may_lean)

    def spending(self) -> dict[str, Any]:
        return {"white": self.white, "black": self.black, "use_vice": self.use_vice}


def bought(character: Character, spending: Spending) -> Line:
    """How many dice, which the other side is entitled to know; not their colour."""
    points = spending.white + spending.black
    return BUYS(name=character, points=points) if points else BUYS_NONE(name=character)


class Pool(Spending):
    actor: Id = actor(Character, _("Character"))
    attribute: Attribute = field(..., pgettext_lazy("skull_and_bones", "Attribute"), public=True)
    talent: Name | None = field(None, pgettext_lazy("skull_and_bones", "Talent"), choices=talent_choices)
    stealth: bool = field(False, _("Going unseen or unheard (+1 die, with the mask)"), when=_is_masked)

    def dice(self, character: Character) -> Sum:
        """Refuses what the character cannot roll. Nothing is paid yet."""
        dice = character.dice_of(self.attribute, use_vice=self.use_vice)
        if self.talent:
            talent = character.pick(character.talents, self.talent, "talent")
            dice = dice.plus(talent.rating, talent.name)
        if self.white and self.black:
            raise Invalid(gettext("Buy dice with white Animus or with black, not with both."), field="black")
        for colour, points in ((Colour.WHITE, self.white), (Colour.BLACK, self.black)):
            leaning = character.leaning(self.attribute, colour)
            if points > (most := leaning.rating if leaning else 0):
                message = gettext("This attribute's own virtue or vice sets the limit: {most}.")
                raise Refused(message.format(most=most), field=colour.value)
            character.require_animus(colour, points, colour.value)
            dice = dice.plus(points, colour)
        return dice.plus(int(self.stealth and character.masked), Term.MASK)

    def within_means(self, character: Character) -> Pool:
        """The same pool, less whatever the character has lost since it was declared."""
        talent = character.usable_talent(self.talent)
        return self.model_copy(
            update={
                "talent": talent.name if talent else None,
                "white": min(self.white, animus_cap(character, self.attribute, Colour.WHITE)),
                "black": min(self.black, animus_cap(character, self.attribute, Colour.BLACK)),
            }
        )

    def pay(self, table: Table[Options], extra: int = 0, label: Term = Term.POWER) -> int:
        """Spends the Animus, and returns how many dice to throw."""
        character = table.get(self.actor, Character)
        dice = self.dice(character).plus(extra, label)
        character.spend(Colour.WHITE, self.white)
        character.spend(Colour.BLACK, self.black)
        if len(dice.terms) > 1 or dice.total != character.attributes[self.attribute].left:
            table.say(POOL(name=character, pool=dice), to=character.readers())
        return dice.total
