"""A Docteur's steps. A human or a demon has no mentor and no budgets, and a demon no virtues."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import MakingStep
from systems.skull_and_bones.content.making import picks
from systems.skull_and_bones.content.making.ratings import Attributes, Vices, Virtues
from systems.skull_and_bones.content.making.talents import Talents
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.system import resolver


def _calling(sheet: Character) -> MakingStep:
    fields = ["concept"] if sheet.owner else ["concept", "nature"]
    if not sheet.is_doctor:
        return MakingStep(_("Who is this?"), _("Only a Docteur has a mentor, and budgets to keep to."), fields=fields)
    intro = _(
        "You are a Docteur: you hunt demons, in secret, through the Great War. "
        "Pick the mentor who recruited you, and taught you a magic and a law."
    )
    return MakingStep(_("Who are you?"), intro, list(picks.mentors()), fields)


def _leanings(sheet: Character) -> list[MakingStep]:
    virtues = MakingStep(
        Virtues.label,
        _(
            "Act on a virtue to reroll the dice that show its rating or less. It also lets white Animus, your inner "
            "strength, buy dice for its attribute. Tap a temper, or choose four yourself."
        ),
        list(picks.tempers(sheet, Virtues(), picks.GOOD_TEMPERS)),
        ratings=[Virtues()],
    )
    vices = MakingStep(
        Vices.label,
        _("A vice helps as a virtue does, if you give in to it, but feeds on black Animus. Choose up to four."),
        list(picks.tempers(sheet, Vices(), picks.BAD_TEMPERS)),
        ratings=[Vices()],
    )
    return [vices] if sheet.is_demon else [virtues, vices]


def _teachings(sheet: Character) -> MakingStep:
    if not sheet.is_doctor:
        title = pgettext_lazy("skull_and_bones", "Powers")
        return MakingStep(title, _("Spells or demonic powers, if it has any."), fields=["powers"])
    return MakingStep(
        _("What your mentor taught you"),
        _("Pick one manoeuvre, a special move with your favoured weapon, and one power, which Animus pays for."),
        list(picks.teachings(sheet)),
        ["powers"],
    )


@resolver.guide(Character)
def steps(sheet: Character) -> list[MakingStep]:
    return [
        _calling(sheet),
        MakingStep(
            Attributes.label,
            _("Each point is a die to roll, and a wound that you can take. Lower one to raise another."),
            ratings=[Attributes()],
        ),
        *_leanings(sheet),
        MakingStep(
            Talents.label,
            _("A talent adds its dice whenever it applies. Take one for fighting, and one or two from your trade."),
            ratings=[Talents()],
        ),
        MakingStep(
            pgettext_lazy("skull_and_bones", "Weapons"),
            _("Tap what you carry. A weapon's talent adds to its dice and to its damage."),
            list(picks.weapons(sheet)),
            ["weapons", "favoured_talent"] if sheet.is_doctor and sheet.talents else ["weapons"],
        ),
        _teachings(sheet),
    ]
