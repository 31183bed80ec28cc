"""A character's sheet."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from pydantic import field_validator

from systems.cortex.options import Options
from systems.cortex.rules.combat.attacks import aim_steps
from systems.cortex.rules.combat.defences import carried_penalty
from systems.cortex.rules.combat.initiative import INITIATIVE
from systems.cortex.rules.combat.movement import BASE_MOVE_METRES, Pace, distance
from systems.cortex.rules.dice import StepDie
from systems.cortex.rules.harm.endurance import ENDURANCE
from systems.cortex.rules.harm.wounds import (
    LIFE_POINT_ATTRIBUTES,
    Condition,
    fatal_wounds,
    is_out_of_life,
    is_overwhelmed,
    life_points,
    serious_wounds,
    wound_penalty,
)
from systems.cortex.rules.healing.natural import HEALING_DIFFICULTIES, Course
from systems.cortex.rules.healing.surgery import SURGERY_THRESHOLDS
from systems.cortex.rules.healing.wound_tables import BAND_WIDTH, WoundTable
from systems.cortex.rules.plot_points import MAX_PLOT_POINTS, STARTING_PLOT_POINTS, points_gained
from systems.cortex.rules.skills import SKILLS, SkillList
from systems.cortex.rules.traits import AVERAGE_ATTRIBUTE, Attribute, Rating, Speciality, skill_key
from systems.cortex.sheets.edits import fill_in_usual_figures, key_general_skills
from systems.cortex.sheets.fields import MAX_HARM, MAX_ROWS
from systems.cortex.sheets.rows import Attributes, LastDifficulties, Quirk, Recovery, SkillRow, Weapon
from systems.cortex.sheets.stance import Stance
from systems.cortex.sheets.warnings import skill_warning
from systems.cortex.system import resolver
from systems.resolver import (
    GM,
    Audience,
    CharacterSheet,
    Figure,
    Forbidden,
    Model,
    ShortText,
    Table,
    Text,
    View,
    Waiting,
    distinct_names,
    field,
    find_named,
    fold,
    renamed_rows,
)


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
    weapons_field = "weapons"

    concept: ShortText = field("", _("Concept"))
    attributes: Attributes = field(Attributes, pgettext_lazy("cortex", "Attributes"))
    skills: list[SkillRow] = field(list, pgettext_lazy("cortex", "Skills"), max_length=MAX_ROWS, lines=12)
    assets: list[Quirk] = field(list, pgettext_lazy("cortex", "Assets"), max_length=MAX_ROWS)
    complications: list[Quirk] = field(list, pgettext_lazy("cortex", "Complications"), max_length=MAX_ROWS)
    weapons: list[Weapon] = field(list, _("Weapons"), max_length=MAX_ROWS)
    armour: int = field(0, pgettext_lazy("cortex", "Armour"), ge=0, le=100)
    speed: int = field(BASE_MOVE_METRES.default, _("Base move, in metres"), ge=0, le=1000)
    life_adjustment: int = field(0, _("Extra life points"), ge=-100, le=100)
    plot_points: int = field(
        STARTING_PLOT_POINTS.default, pgettext_lazy("cortex", "Plot points"), ge=0, le=MAX_PLOT_POINTS
    )
    stun: int = field(0, pgettext_lazy("cortex", "Stun"), ge=0, le=MAX_HARM)
    wounds: int = field(0, pgettext_lazy("cortex", "Wounds"), ge=0, le=MAX_HARM)
    shock: int = field(0, pgettext_lazy("cortex", "Shock"), ge=0, le=MAX_HARM)
    unconscious: bool = field(False, Condition.UNCONSCIOUS.label)
    groggy: bool = field(False, pgettext_lazy("cortex", "Groggy"))
    limb_injured: bool = field(False, pgettext_lazy("cortex", "Injured limb"))
    stabilised: bool = field(False, pgettext_lazy("cortex", "Stabilised"), gm_only=True)
    spends_to_heal: bool = field(False, _("Spend plot points on a daily healing test that falls short"))
    killed: bool = field(False, Condition.DEAD.label, gm_only=True)
    beyond_help: bool = field(False, _("Beyond resuscitation"), gm_only=True)
    peril: LastDifficulties = field(LastDifficulties, gm_only=True)
    recovery: Recovery = field(Recovery, gm_only=True)
    stance: Stance = field(Stance, gm_only=True)

    _names_differ = field_validator("skills", "assets", "complications", "weapons")(distinct_names)

    @classmethod
    def starting_sheet(cls, options: Options) -> Self:
        return cls(
            attributes=Attributes.all_at(options[AVERAGE_ATTRIBUTE].value),
            speed=options[BASE_MOVE_METRES],
            plot_points=points_gained(0, options[STARTING_PLOT_POINTS], options),
        )

    @property
    def life_points(self) -> int:
        return life_points((self.attributes[each] for each in LIFE_POINT_ATTRIBUTES), self.life_adjustment)

    @property
    def serious_at(self) -> int:
        return serious_wounds(self.life_points, self.house_rules)

    @property
    def fatal_at(self) -> int:
        return fatal_wounds(self.life_points, self.house_rules)

    @property
    def seriously_wounded(self) -> bool:
        return self.wounds >= self.serious_at

    @property
    def wound_penalty(self) -> int:
        return wound_penalty(self.wounds, self.life_points, self.house_rules, painkiller=bool(self.recovery.painkiller))

    @property
    def overwhelmed(self) -> bool:
        return is_overwhelmed(self.stun, self.wounds, self.life_points)

    @property
    def reeling(self) -> bool:
        """Owes a knock-out test each round. Whoever has been woken does not, until they are hit again."""
        return self.overwhelmed and not (self.down or self.groggy)

    @property
    def dying(self) -> bool:
        return is_out_of_life(self.wounds, self.life_points) and not (self.stabilised or self.dead)

    @property
    def killed_outright(self) -> bool:
        return self.wounds >= self.fatal_at

    @property
    def dead(self) -> bool:
        return self.killed or self.killed_outright

    @property
    def down(self) -> bool:
        return self.dead or self.unconscious

    @property
    def healing_difficulty(self) -> int | None:
        difficulties: WoundTable = self.house_rules[HEALING_DIFFICULTIES]
        return difficulties.at(self.wounds, self.house_rules[BAND_WIDTH])

    @property
    def surgery_threshold(self) -> int | None:
        thresholds: WoundTable = self.house_rules[SURGERY_THRESHOLDS]
        return thresholds.at(self.wounds, self.house_rules[BAND_WIDTH])

    @property
    def aim_steps(self) -> int:
        return aim_steps(self.stance.aim, self.house_rules)

    @property
    def round_penalty(self) -> int:
        """The steps that every skill loses this round."""
        return self.stance.round.action_penalty(self.house_rules) + self.stance.round.carried

    @property
    def steps_owed(self) -> int:
        """What this round's defences will cost in the next."""
        return carried_penalty(self.stance.round.defences, self.stance.round.left, self.house_rules)

    @property
    def in_hand(self) -> list[Weapon]:
        return [weapon for weapon in self.weapons if weapon.name not in self.stance.dropped]

    @property
    def melee_weapons(self) -> list[Weapon]:
        return [weapon for weapon in self.in_hand if not weapon.ranged]

    @property
    def automatic_weapons(self) -> list[Weapon]:
        return [weapon for weapon in self.in_hand if weapon.automatic and weapon.ranged]

    @property
    def wielded(self) -> Weapon | None:
        """The weapon last used or, failing that, the first in hand."""
        return find_named(self.in_hand, self.stance.weapon or "") or next(iter(self.in_hand), None)

    @property
    def skill_list(self) -> SkillList:
        skills: SkillList = self.house_rules[SKILLS]
        return skills

    def skill_row(self, name: str) -> SkillRow | None:
        identity = self.skill_list.identity
        wanted = identity(name)
        return next((row for row in self.skills if identity(row.name) == wanted), None)

    def general_of(self, row: SkillRow) -> str | None:
        return self.skill_list.general_of(row.name, row.speciality_of)

    def rating(self, name: str) -> Rating:
        """A speciality of the list falls back on its general skill."""
        skills = self.skill_list
        if row := self.skill_row(name):
            return Rating(skills.identity(name), skills.name(row.name), StepDie.parse(row.die), self.general_of(row))
        if (listed := skills.find(name)) and listed.speciality_of:
            return self.rating(listed.speciality_of)
        return Rating(skills.identity(name), skills.name(name), StepDie(), skills.general_of(name))

    def holder(self, view: View[Options]) -> Character | None:
        """Who is holding this character, whatever the viewer may see: anyone can tell that someone is held."""
        holder = view.load(self.stance.held_by) if self.stance.held_by else None
        if not isinstance(holder, Character) or holder.head.deleted or holder.down:
            return None
        return holder if holder.stance.holding == self.id else None

    def drop_lapsed_states(self) -> None:
        """Forgets what no longer holds, such as a count of tests once the character is back under its threshold."""
        if not self.overwhelmed:
            self.peril.knockout, self.groggy = 0, False
        if not is_out_of_life(self.wounds, self.life_points):
            self.peril.dying, self.stabilised = 0, False
        if not self.wounds:
            self.recovery.course, self.recovery.hours, self.recovery.surgery = Course.OPEN, 0, 0
        if not self.dead:
            self.peril.fatal, self.beyond_help = 0, False
        if self.down:
            self.stance.holding = None

    def follow_edit(self, before: Self) -> None:
        fill_in_usual_figures(self.skills, [*self.assets, *self.complications], self.house_rules)
        key_general_skills(self.skills, {row.speciality_of for row in before.skills}, self.house_rules)
        self._keep_weapons_usable(before)
        weapons, stance = renamed_rows(before.weapons, self.weapons), self.stance
        stance.dropped = [weapons.get(fold(name), name) for name in stance.dropped]
        stance.weapon = weapons.get(fold(stance.weapon or ""), stance.weapon)

    def _keep_weapons_usable(self, before: Self) -> None:
        """A weapon follows a renamed skill, and falls back on the general skill while its speciality is gone."""
        identity, renamed = self.skill_list.identity, renamed_rows(before.skills, self.skills)
        is_another_list = len(renamed) > 1  # such as another trade's, whose rows only share their places
        skills = {} if is_another_list else {identity(old): new for old, new in renamed.items()}
        for weapon in self.weapons:
            name, lost = weapon.rolled_with, before.skill_row(weapon.rolled_with)
            if not self.skill_row(name):
                if identity(name) in skills:
                    weapon.skill = skills[identity(name)]
                elif lost and lost.speciality_of and not self.skill_list.find(lost.name):
                    weapon.skill, weapon.former_skill = lost.speciality_of, lost.name
            if weapon.former_skill and not before.skill_row(weapon.former_skill):
                self.take_up_weapon(weapon)

    def give_up_weapon(self, table: Table[Options], weapon: Weapon) -> None:
        """A speciality of the list needs no help to fall back on its general skill."""
        self.stance.dropped = [name for name in self.stance.dropped if fold(name) != fold(weapon.name)]
        if fold(self.stance.weapon or "") == fold(weapon.name):
            self.stance.weapon = None
        row = self.skill_row(weapon.rolled_with)
        if row and row.speciality_of and not self.skill_list.find(row.name):
            weapon.skill, weapon.former_skill = row.speciality_of, row.name

    def take_up_weapon(self, weapon: Weapon) -> None:
        if weapon.former_skill and (row := self.skill_row(weapon.former_skill)):
            weapon.skill, weapon.former_skill = row.name, None

    def check_edit(self, table: Table[Options]) -> None:
        """A player cannot erase a test that waits by editing away what called for it."""
        escapes = (self.peril.dying and not (self.dying or self.dead)) or (self.peril.knockout and not self.overwhelmed)
        if escapes and not table.caller.is_gm and any(self.id in roll.waits_on(table) for roll in table.all(Waiting)):
            raise Forbidden(
                gettext("While a roll waits on {name}, only the GM can change that.").format(name=self.name)
            )
        self.drop_lapsed_states()

    def shown_to(self, path: str) -> Audience:
        # These may name someone who is hidden.
        return GM if path in ("stance.held_by", "stance.holding", "stance.target") else super().shown_to(path)

    def is_dead(self) -> bool:
        return self.dead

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
        return (
            list(filter(None, (skill_warning(row, self.house_rules) for row in self.skills)))
            if self.for_a_player
            else []
        )

    def named_figures(self) -> list[Figure]:
        """A step die counts as its size, and a skill that they lack as 0."""
        skills = self.skill_list
        named = [each for each in skills.entries if not isinstance(each.key, Speciality)]
        return [
            *(Figure(each.value, each.label, self.attributes[each].size) for each in Attribute),
            *(
                Figure(skills.identity(row.name), skills.label(row.name), StepDie.parse(row.die).size)
                for row in self.skills
            ),
            *(Figure(skill_key(each.key), each.label, 0) for each in named),
        ]

    def worked_out(self) -> Sequence[tuple[Text, int | str]]:
        def dice(*attributes: Attribute) -> str:
            return " + ".join(str(self.attributes[each]) for each in attributes)

        return [
            (pgettext_lazy("cortex", "Life points"), self.life_points),
            (_("Seriously wounded at"), self.serious_at),
            (_("Dead at"), self.fatal_at),
            (pgettext_lazy("cortex", "Initiative"), dice(*INITIATIVE)),
            (_("Endurance test"), dice(*ENDURANCE)),
            (_("Run, in metres"), distance(Pace.RUN, self.speed, self.house_rules)),
        ]
