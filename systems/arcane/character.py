"""A character's sheet, and what comes from it."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from pydantic import field_validator

from systems.arcane.characteristics import Band, Characteristic, Characteristics, Term
from systems.arcane.sheet_parts import Arcanum, Reputation, Severity, Spell, Wound
from systems.arcane.skills import Skill, Use, matching
from systems.arcane.system import Options, resolver
from systems.resolver import (
    CharacterSheet,
    Model,
    Refused,
    ShortText,
    Sum,
    Table,
    View,
    Word,
    distinct_names,
    field,
    find_named,
)

MAX_ROWS = 50
MAX_FATIGUE = 999
MAX_DREAM_POINTS = 20
EXHAUSTION_PER_POINT = 5


class Condition(Word, code="arcane.Condition"):
    UNHURT = "unhurt", pgettext_lazy("arcane", "Unhurt")
    EXHAUSTED = "exhausted", pgettext_lazy("arcane", "Exhausted"), "mixed"
    WOUNDED = "wounded", pgettext_lazy("arcane", "Wounded"), "mixed"
    BADLY_WOUNDED = "badly_wounded", pgettext_lazy("arcane", "Badly wounded"), "bad"
    DEAD = "dead", pgettext_lazy("arcane", "Dead"), "awful"


class Derived(Model):
    current: dict[Characteristic, int]
    """Each characteristic, less its wounds."""
    bands: dict[Characteristic, Band]
    exhausted: bool
    exhaustion_penalty: int


@resolver.kind("character", _("Character"))
class Character(CharacterSheet):
    concept: ShortText = field("", _("Concept"), help=_("Age, build, origins, trade."))
    characteristics: Characteristics = field(Characteristics)
    skills: list[Skill] = field(list, pgettext_lazy("arcane", "Skills"), max_length=MAX_ROWS, lines=8)
    reputations: list[Reputation] = field(list, _("Reputations"), max_length=MAX_ROWS)
    patron: ShortText = field("", _("Divine magic, drawn from"), help=_("The god or entity, if there is one."))
    arcanes: list[Arcanum] = field(list, _("Arcanes"), max_length=MAX_ROWS)
    fatigue: int = field(10, _("Fatigue points"), ge=-MAX_FATIGUE, le=MAX_FATIGUE)
    max_fatigue: int = field(10, _("Fatigue points when rested"), ge=0, le=MAX_FATIGUE)
    dream_points: int = field(3, _("Dream points"), ge=0, le=MAX_DREAM_POINTS, gm_only=True)
    max_dream_points: int = field(3, _("Dream points when restored"), ge=0, le=MAX_DREAM_POINTS, gm_only=True)
    wounds: list[Wound] = field(list, pgettext_lazy("arcane", "Wounds"), max_length=MAX_ROWS)
    spells: list[Spell] = field(list, _("Spells kept up"), max_length=MAX_ROWS)
    description_bonus: int = field(0, _("Bonus to the next test"), ge=0, le=100, gm_only=True)
    dead: bool = field(False, pgettext_lazy("arcane", "Dead"), gm_only=True)

    _names_differ = field_validator("skills", "reputations", "arcanes", "spells")(distinct_names)

    def is_dead(self) -> bool:
        return self.dead

    @property
    def exhausted(self) -> bool:
        return self.fatigue <= 0

    @property
    def exhaustion_penalty(self) -> int:
        return EXHAUSTION_PER_POINT * max(0, -self.fatigue)

    def rating(self, characteristic: Characteristic) -> Sum:
        """Wounds cannot take a characteristic below 0, the bottom of its scale."""
        value = self.characteristics[characteristic]
        lost = sum(wound.penalties.get(characteristic, 0) for wound in self.wounds)
        return Sum.of(value, characteristic).plus(-min(lost, value), Term.WOUNDS)

    def worth(self, characteristic: Characteristic, skill: Skill | None, *, halved: bool = False) -> Sum:
        """Wounds come before the halving of an innate skill, and everything else after it."""
        rating = self.rating(characteristic)
        if halved:
            return rating.halved(Term.INNATE)
        return rating.plus(skill.bonus, skill.title) if skill else rating

    def always_on(self, characteristic: Characteristic, skill: Skill | None) -> list[Arcanum]:
        """An arcane on a characteristic also serves the skills that rest on it."""
        return [
            each
            for each in self.arcanes
            if each.always_on
            and (
                Characteristic.named(each.always_on) is characteristic or skill in matching(self.skills, each.always_on)
            )
        ]

    def best_skill(self, *uses: Use) -> Skill | None:
        fit = [skill for skill in self.skills if skill.use in uses]
        return max(fit, key=lambda skill: self.worth(skill.characteristic, skill).total, default=None)

    def require_alive(self) -> None:
        if self.dead:
            raise Refused(gettext("{name} is dead.").format(name=self.name))

    def condition(self) -> Condition:
        if self.dead:
            return Condition.DEAD
        if any(wound.severity is Severity.HEAVY for wound in self.wounds):
            return Condition.BADLY_WOUNDED
        if self.wounds:
            return Condition.WOUNDED
        return Condition.EXHAUSTED if self.exhausted else Condition.UNHURT

    def derive(self, table: Table[Options]) -> Derived:
        return Derived(
            current={each: self.rating(each).total for each in Characteristic},
            bands={each: Band.of(self.characteristics[each]) for each in Characteristic},
            exhausted=self.exhausted,
            exhaustion_penalty=self.exhaustion_penalty,
        )

    def warnings(self) -> list[str]:
        lost_trait = gettext("{name} is always on for “{trait}”, which is not on this sheet.")
        found = [
            lost_trait.format(name=each.name, trait=each.always_on)
            for each in self.arcanes
            if each.always_on and not (Characteristic.named(each.always_on) or matching(self.skills, each.always_on))
        ]
        if self.patron and not find_named(self.reputations, self.patron):
            found.append(gettext("Divine magic needs a reputation with {name}.").format(name=self.patron))
        if self.fatigue > self.max_fatigue:
            found.append(gettext("There are more fatigue points here than a full rest gives."))
        if any(wound.severity is Severity.HEAVY and not wound.losses for wound in self.wounds):
            found.append(gettext("A heavy wound lowers at least one characteristic."))
        return found

    def worked_out(self) -> list[tuple[str, int]]:
        """Before wounds and exhaustion, which paper outlives."""
        figures = []
        for skill in self.skills:
            arcanes = sum(each.bonus for each in self.always_on(skill.characteristic, skill))
            figures.append((skill.title, self.characteristics[skill.characteristic] + skill.bonus + arcanes))
        return [*figures, (gettext("Dream points"), self.dream_points)]

    def page(self, view: View[Options]) -> dict[str, Any]:
        from systems.arcane.layout import sheet_layout  # which reads this class

        return sheet_layout(view, self)


def chosen_or_party(table: Table[Options], ids: list[str]) -> list[Character]:
    """For what the GM does to one or to all: with nobody named, the players' living characters."""
    named = [table.get(each, Character) for each in dict.fromkeys(ids)]
    for character in named:
        character.require_alive()
    if characters := named or [each for each in table.all(Character, owned=True) if not each.dead]:
        return characters
    raise Refused(gettext("No player has a character yet."))
