"""A character's sheet, and the thresholds that come from it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from pydantic import field_validator

from systems.cortex.dice import StepDie
from systems.cortex.sheet_parts import Course, Peril, Quirk, Recovery, SkillRow, Weapon
from systems.cortex.stance import Stance
from systems.cortex.system import MAX_PLOT_POINTS, Options, resolver
from systems.cortex.traits import (
    ENDURANCE,
    GENERAL_OF,
    INITIATIVE,
    Attribute,
    Attributes,
    Rating,
    Skill,
    Speciality,
    known_skill,
    skill_key,
)
from systems.resolver import (
    GM,
    Audience,
    CharacterSheet,
    Model,
    ShortText,
    Table,
    Text,
    View,
    Word,
    distinct_names,
    field,
    find_named,
)

MAX_ROWS = 100
MAX_HARM = 1000
WOUND_PENALTY = 2
COMPLEX_FACTOR = 5
BEST_GENERAL_SKILL = StepDie(3)


class Condition(Word, code="cortex.Condition"):
    UNHURT = "unhurt", pgettext_lazy("cortex", "Unhurt")
    HURT = "hurt", pgettext_lazy("cortex", "Hurt"), "mixed"
    SERIOUSLY_WOUNDED = "seriously_wounded", pgettext_lazy("cortex", "Seriously wounded"), "bad"
    UNCONSCIOUS = "unconscious", pgettext_lazy("cortex", "Knocked out"), "bad"
    DYING = "dying", pgettext_lazy("cortex", "Dying"), "awful"
    DEAD = "dead", pgettext_lazy("cortex", "Dead"), "awful"


class Derived(Model):
    life_points: int
    seriously_wounded: bool
    wound_penalty: int
    dying: bool
    dead: bool
    held: bool
    healing_difficulty: int | None
    surgery_threshold: int | None


@resolver.kind("character", _("Character"))
class Character(CharacterSheet):
    concept: ShortText = field("", _("Concept"))
    attributes: Attributes = field(Attributes, pgettext_lazy("cortex", "Attributes"))
    skills: list[SkillRow] = field(list, pgettext_lazy("cortex", "Skills"), max_length=MAX_ROWS, lines=12)
    assets: list[Quirk] = field(list, pgettext_lazy("cortex", "Assets"), max_length=MAX_ROWS)
    complications: list[Quirk] = field(list, pgettext_lazy("cortex", "Complications"), max_length=MAX_ROWS)
    weapons: list[Weapon] = field(list, _("Weapons"), max_length=MAX_ROWS)
    armour: int = field(0, pgettext_lazy("cortex", "Armour"), ge=0, le=100)
    speed: int = field(5, _("Base move, in metres"), ge=0, le=1000)
    life_adjustment: int = field(0, _("Extra life points"), ge=-100, le=100)
    plot_points: int = field(6, pgettext_lazy("cortex", "Plot points"), ge=0, le=MAX_PLOT_POINTS)
    stun: int = field(0, pgettext_lazy("cortex", "Stun"), ge=0, le=MAX_HARM)
    wounds: int = field(0, pgettext_lazy("cortex", "Wounds"), ge=0, le=MAX_HARM)
    shock: int = field(0, pgettext_lazy("cortex", "Shock"), ge=0, le=MAX_HARM)
    unconscious: bool = field(False, Condition.UNCONSCIOUS.label)
    groggy: bool = field(False, pgettext_lazy("cortex", "Groggy"))
    limb_injured: bool = field(False, pgettext_lazy("cortex", "Injured limb"))
    stabilised: bool = field(False, pgettext_lazy("cortex", "Stabilised"))
    spends_to_heal: bool = field(False, _("Spend plot points on a daily healing test that falls short"))
    killed: bool = field(False, Condition.DEAD.label, gm_only=True)
    beyond_help: bool = field(False, _("Beyond resuscitation"), gm_only=True)
    peril: Peril = field(Peril, gm_only=True)
    recovery: Recovery = field(Recovery, gm_only=True)
    stance: Stance = field(Stance, gm_only=True)

    _names_differ = field_validator("skills", "assets", "complications", "weapons")(distinct_names)

    def is_dead(self) -> bool:
        return self.dead

    @property
    def life_points(self) -> int:
        rolled = self.attributes[Attribute.VITALITY].size + self.attributes[Attribute.WILLPOWER].size
        return max(1, rolled + self.life_adjustment)

    @property
    def serious_at(self) -> int:
        return (self.life_points + 1) // 2

    @property
    def fatal_at(self) -> int:
        return 2 * self.life_points

    @property
    def seriously_wounded(self) -> bool:
        return self.wounds >= self.serious_at

    @property
    def wound_penalty(self) -> int:
        return WOUND_PENALTY if self.seriously_wounded and not self.recovery.painkiller else 0

    @property
    def overwhelmed(self) -> bool:
        return self.stun + self.wounds > self.life_points

    @property
    def reeling(self) -> bool:
        """Owes a knock-out test each round. Whoever has been woken does not, until they are hit again."""
        return self.overwhelmed and not (self.down or self.groggy)

    @property
    def dying(self) -> bool:
        return self.wounds >= self.life_points and not (self.stabilised or self.dead)

    @property
    def destroyed(self) -> bool:
        return self.wounds >= self.fatal_at

    @property
    def dead(self) -> bool:
        return self.killed or self.destroyed

    @property
    def down(self) -> bool:
        return self.dead or self.unconscious

    @property
    def healing_difficulty(self) -> int | None:
        return 3 + 4 * ((self.wounds - 3) // 2) if self.wounds > 2 else None

    @property
    def surgery_threshold(self) -> int | None:
        return self.healing_difficulty and COMPLEX_FACTOR * self.healing_difficulty

    @property
    def in_hand(self) -> list[Weapon]:
        return [weapon for weapon in self.weapons if weapon.name not in self.stance.dropped]

    @property
    def wielded(self) -> Weapon | None:
        """The weapon last used or, failing that, the first in hand."""
        return find_named(self.in_hand, self.stance.weapon or "") or next(iter(self.in_hand), None)

    def skill_row(self, name: str) -> SkillRow | None:
        return next((row for row in self.skills if skill_key(row.name) == skill_key(name)), None)

    def rating(self, name: str) -> Rating:
        """A speciality that the rules name falls back on its general skill."""
        known = known_skill(name)
        if row := self.skill_row(name):
            return Rating(known or row.name, StepDie.parse(row.die), row.general)
        if isinstance(known, Speciality):
            return self.rating(GENERAL_OF[known])
        return Rating(known or name, StepDie(), known)

    def holder(self, view: View[Options]) -> Character | None:
        """Whoever is looking: anyone can tell that someone is held, if not by whom."""
        holder = view.load(self.stance.held_by) if self.stance.held_by else None
        if not isinstance(holder, Character) or holder.head.deleted or holder.down:
            return None
        return holder if holder.stance.holding == self.id else None

    def drop_lapsed_states(self) -> None:
        """Forgets what no longer holds, such as a count of tests once the character is back under its threshold."""
        if not self.overwhelmed:
            self.peril.knockout, self.groggy = 0, False
        if self.wounds < self.life_points:
            self.peril.dying, self.stabilised = 0, False
        if not self.wounds:
            self.recovery.course, self.recovery.hours, self.recovery.surgery = Course.OPEN, 0, 0
        if not self.dead:
            self.peril.fatal, self.beyond_help = 0, False
        if self.down:
            self.stance.holding = None

    def check_edit(self, table: Table[Options]) -> None:
        self.drop_lapsed_states()

    def shown_to(self, path: str) -> Audience:
        # These may name someone who is hidden.
        return GM if path in ("stance.held_by", "stance.holding", "stance.target") else super().shown_to(path)

    def condition(self) -> Condition:
        if self.dead or self.dying:
            return Condition.DEAD if self.dead else Condition.DYING
        if self.unconscious or self.seriously_wounded:
            return Condition.UNCONSCIOUS if self.unconscious else Condition.SERIOUSLY_WOUNDED
        return Condition.HURT if self.stun or self.wounds else Condition.UNHURT

    def derive(self, table: Table[Options]) -> Derived:
        own = {name: getattr(self, name) for name in Derived.model_fields if name != "held"}
        return Derived(**own, held=self.holder(table) is not None)

    def warnings(self) -> list[str]:
        """Only for the crew: a foe's one die often stands for a skill and all its specialities."""
        return list(filter(None, map(_oddity, self.skills))) if self.for_a_player else []

    def worked_out(self) -> Sequence[tuple[Text, int | str]]:
        def dice(*attributes: Attribute) -> str:
            return " + ".join(str(self.attributes[each]) for each in attributes)

        return [
            (pgettext_lazy("cortex", "Life points"), self.life_points),
            (_("Seriously wounded at"), self.serious_at),
            (_("Dead at"), self.fatal_at),
            (pgettext_lazy("cortex", "Initiative"), dice(*INITIATIVE)),
            (_("Endurance test"), dice(*ENDURANCE)),
            (_("Run, in metres"), 2 * self.speed),
        ]

    def page(self, view: View[Options]) -> dict[str, Any]:
        from systems.cortex.layout import sheet_layout  # which reads this class

        return sheet_layout(self, view)


def _oddity(row: SkillRow) -> str:
    high, is_general = StepDie.parse(row.die) > BEST_GENERAL_SKILL, isinstance(known_skill(row.name), Skill)
    if is_general and high:
        return gettext("{name} is {die}: general skills stop at d6.").format(name=row.label, die=row.die)
    if row.general and not is_general and not high:
        return gettext("{name} is {die}: specialities start at d8.").format(name=row.label, die=row.die)
    return ""
