"""A character's sheet."""

from typing import Self

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from pydantic import field_validator

from systems.arcane.options import Options
from systems.arcane.rules.dream_points import STARTING_DREAM_POINTS
from systems.arcane.rules.fatigue import STARTING_FATIGUE, exhaustion_penalty, is_exhausted
from systems.arcane.rules.harm import Condition, condition_of, must_lower_a_characteristic
from systems.arcane.rules.rolls.thresholds import INNATE_DIVISOR, Bonus, base_threshold, current_rating, full_threshold
from systems.arcane.rules.traits.characteristics import STARTING_RATING, Band, Characteristic, band_of
from systems.arcane.rules.traits.skills import listed_skills, skill_key
from systems.arcane.sheets.rows import Arcanum, Characteristics, Reputation, Spell, Wound
from systems.arcane.sheets.skills import Skill, skills_named
from systems.arcane.system import resolver
from systems.resolver import (
    CharacterSheet,
    Figure,
    Model,
    ShortText,
    Sum,
    Table,
    distinct_names,
    field,
    find_named,
    fold,
    renamed_rows,
)

# What a sheet has room for. The book sets no limit.
MAX_ROWS = 50
MAX_FATIGUE = 999
MAX_DREAM_POINTS = 20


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
    fatigue: int = field(STARTING_FATIGUE.default, _("Fatigue points"), ge=-MAX_FATIGUE, le=MAX_FATIGUE)
    max_fatigue: int = field(STARTING_FATIGUE.default, _("Fatigue points when rested"), ge=0, le=MAX_FATIGUE)
    dream_points: int = field(STARTING_DREAM_POINTS.default, _("Dream points"), ge=0, le=MAX_DREAM_POINTS, gm_only=True)
    max_dream_points: int = field(
        STARTING_DREAM_POINTS.default, _("Dream points when restored"), ge=0, le=MAX_DREAM_POINTS, gm_only=True
    )
    wounds: list[Wound] = field(list, pgettext_lazy("arcane", "Wounds"), max_length=MAX_ROWS)
    spells: list[Spell] = field(list, _("Spells kept up"), max_length=MAX_ROWS)
    description_bonus: int = field(0, _("Bonus to the next test"), ge=0, le=100, gm_only=True)
    dead: bool = field(False, pgettext_lazy("arcane", "Dead"), gm_only=True)

    _names_differ = field_validator("skills", "reputations", "arcanes", "spells")(distinct_names)

    @classmethod
    def starting_sheet(cls, options: Options) -> Self:
        return cls(
            characteristics=Characteristics.all_at(options[STARTING_RATING]),
            fatigue=options[STARTING_FATIGUE],
            max_fatigue=options[STARTING_FATIGUE],
            dream_points=options[STARTING_DREAM_POINTS],
            max_dream_points=options[STARTING_DREAM_POINTS],
        )

    def is_dead(self) -> bool:
        return self.dead

    @property
    def exhausted(self) -> bool:
        return is_exhausted(self.fatigue, self.house_rules)

    @property
    def exhaustion_penalty(self) -> int:
        return exhaustion_penalty(self.fatigue, self.house_rules)

    def rating(self, characteristic: Characteristic) -> Sum:
        """A characteristic, less its wounds."""
        lost = sum(wound.penalties.get(characteristic, 0) for wound in self.wounds)
        return current_rating(characteristic, self.characteristics[characteristic], lost)

    def skills_named(self, name: str) -> list[Skill]:
        return skills_named(self.skills, name, self.house_rules)

    def always_on(self, characteristic: Characteristic, skill: Skill | None) -> list[Arcanum]:
        """The arcanes that need no tick for this test. One for a characteristic also serves the skills on it."""
        return [
            each
            for each in self.arcanes
            if each.always_on
            and (Characteristic.named(each.always_on) is characteristic or skill in self.skills_named(each.always_on))
        ]

    def condition(self) -> Condition:
        return condition_of([wound.severity for wound in self.wounds], dead=self.dead, exhausted=self.exhausted)

    def derive(self, table: Table[Options]) -> Derived:
        return Derived(
            current={each: self.rating(each).total for each in Characteristic},
            bands={each: band_of(self.characteristics[each], self.house_rules) for each in Characteristic},
            exhausted=self.exhausted,
            exhaustion_penalty=self.exhaustion_penalty,
        )

    def follow_edit(self, before: Self) -> None:
        """An arcane stays on for a skill that is renamed, and divine magic stays with its renamed reputation."""
        titles = renamed_rows([each.as_bonus for each in before.skills], [each.as_bonus for each in self.skills])
        for arcanum in self.arcanes:
            if arcanum.always_on and not self._has_trait(arcanum.always_on):
                served = (fold(skill.title) for skill in before.skills_named(arcanum.always_on))
                arcanum.always_on = titles.get(next(served, ""), arcanum.always_on)
        self.patron = renamed_rows(before.reputations, self.reputations).get(fold(self.patron), self.patron)

    def warnings(self) -> list[str]:
        lost_trait = gettext("{name} is always on for “{trait}”, which is not on this sheet.")
        found = [
            lost_trait.format(name=each.name, trait=each.always_on)
            for each in self.arcanes
            if each.always_on and not self._has_trait(each.always_on)
        ]
        if self.patron and not find_named(self.reputations, self.patron):
            found.append(gettext("Divine magic needs a reputation with {name}.").format(name=self.patron))
        if self.fatigue > self.max_fatigue:
            found.append(gettext("There are more fatigue points here than a full rest gives."))
        if any(must_lower_a_characteristic(wound.severity) and not wound.losses for wound in self.wounds):
            found.append(gettext("A heavy wound lowers at least one characteristic."))
        return found

    def _has_trait(self, name: str) -> bool:
        return bool(Characteristic.named(name) or self.skills_named(name))

    def named_figures(self) -> list[Figure]:
        """Each skill of the table's list, at its best threshold when fit. One that cannot be tried is 0."""
        options, learnt = self.house_rules, dict[str, list[int]]()
        for skill in self.skills:
            learnt.setdefault(skill_key(skill.name, options), []).append(self._threshold_when_fit(skill))
        divisor, figures = options[INNATE_DIVISOR], []
        for listed in listed_skills(options):
            unlearnt = self.characteristics[listed.profile.characteristic] // divisor if listed.profile.innate else 0
            figures.append(Figure(str(listed.name), listed.label, max(learnt.get(fold(listed.name), [unlearnt]))))
        return figures

    def worked_out(self) -> list[tuple[str, int]]:
        thresholds = [(skill.title, self._threshold_when_fit(skill)) for skill in self.skills]
        return [*thresholds, (gettext("Dream points"), self.dream_points)]

    def _threshold_when_fit(self, skill: Skill) -> int:
        """Without wounds or exhaustion, which would soon put a printed sheet out of date."""
        rating = current_rating(skill.characteristic, self.characteristics[skill.characteristic])
        arcanes = [Bonus(each.name, each.bonus) for each in self.always_on(skill.characteristic, skill)]
        return full_threshold(base_threshold(rating, skill.as_bonus, self.house_rules), arcanes).total
