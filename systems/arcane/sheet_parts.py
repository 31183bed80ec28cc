"""The smaller parts of a character sheet."""

from collections.abc import Sequence
from typing import Annotated

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from pydantic import Field

from systems.arcane.characteristics import Characteristic
from systems.arcane.system import Options
from systems.resolver import UNNAMED, Draft, Model, Name, Option, ShortText, View, Word, field

SIGNED_BONUSES = [Option(-10, "−10"), Option(-5, "−5"), Option(5, "+5"), Option(10, "+10"), Option(20, "+20")]

Penalty = Annotated[int, Field(ge=0, le=100)]


class Reputation(Model):
    name: Name = field(UNNAMED, _("God, entity or group"))
    bonus: int = field(5, pgettext_lazy("arcane", "Bonus"), ge=-100, le=100, chips=SIGNED_BONUSES)


def _traits(view: View[Options], draft: Draft) -> Sequence[Option]:
    from systems.arcane.character import Character  # which is made of these parts

    character = view.find(draft.get("actor"), Character)
    skills = [Option(skill.title, skill.title) for skill in character.skills] if character else []
    return [*(Option(each.value, each.label) for each in Characteristic), *skills]


class Arcanum(Model):
    name: Name = field(UNNAMED, _("Name"))
    bonus: int = field(10, pgettext_lazy("arcane", "Bonus"), ge=-100, le=100, chips=SIGNED_BONUSES)
    applies: ShortText = field("", _("When it applies"))
    always_on: ShortText | None = field(
        None,
        _("Always on for"),
        none=_("Nothing: ticked when it applies"),
        choices=_traits,
        words=list(Characteristic),
    )


class Severity(Word, code="arcane.Severity"):
    LIGHT = "light", pgettext_lazy("arcane", "Light wound"), "mixed"
    HEAVY = "heavy", pgettext_lazy("arcane", "Heavy wound"), "awful"


class Wound(Model):
    description: ShortText = field("", pgettext_lazy("arcane", "Description"))
    severity: Severity = field(Severity.LIGHT, pgettext_lazy("arcane", "Severity"))
    penalties: dict[Characteristic, Penalty] = field(dict, _("Points lost"))

    @property
    def losses(self) -> list[tuple[Characteristic, int]]:
        return [(each, self.penalties[each]) for each in Characteristic if self.penalties.get(each)]


class Spell(Model):
    """A spell that is being kept up."""

    name: Name = field(UNNAMED, _("Name"))
