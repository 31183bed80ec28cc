"""An envoy's or an NPC's sheet. It stores values, and asks `rules` what follows from them."""

from typing import Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import field_validator

from systems.chill.options import Options
from systems.chill.rules.harm.injuries import INJURIES, Condition, Health, Injury
from systems.chill.rules.harm.tracks import Level, points_left
from systems.chill.rules.harm.traumas import TRAUMAS, Trauma, is_collapsed
from systems.chill.rules.magic import costs_a_token
from systems.chill.rules.target_numbers import with_hindrances
from systems.chill.rules.tokens import Side
from systems.chill.rules.traits import (
    COMMON_TRAITS,
    TYPICAL_RATING,
    Sense,
    Skill,
    Trait,
    common_trait,
    rating_of,
    specialisation_trait,
    suggested_sense_unknown,
)
from systems.chill.sheets.edits import guard_gms_boxes, guard_life
from systems.chill.sheets.paper import injury_box, trauma_box
from systems.chill.sheets.rows import (
    MAX_RATING,
    MAX_ROWS,
    Attributes,
    Discipline,
    HistoryEntry,
    Motivation,
    Quirk,
    RoundState,
    Specialisation,
    Weapon,
)
from systems.chill.sheets.warnings import missing_traits, unusual_attributes, unusual_bonuses
from systems.chill.system import resolver
from systems.resolver import (
    CharacterSheet,
    Figure,
    Invalid,
    Model,
    ShortText,
    Sum,
    Table,
    Text,
    distinct_names,
    field,
    find_named,
    fold,
    renamed_rows,
)


class Derived(Model):
    current_stamina: int = field(..., _("Stamina left"))
    current_willpower: int = field(..., _("Willpower left"))
    injury_penalty: int
    trauma_penalty: int
    collapsed: bool
    unconscious: bool
    bleeding: bool
    dying: bool
    in_trouble: bool


@resolver.kind("character", _("Character"))
class Character(CharacterSheet):
    npc: bool = field(False, _("On the dark side (NPC)"), gm_only=True, help=_("An NPC spends dark tokens."))
    concept: ShortText = field("", _("Concept"))
    attributes: Attributes = field(Attributes)
    sense_unknown: int = field(suggested_sense_unknown(TYPICAL_RATING), Sense.UNKNOWN.label, ge=0, le=MAX_RATING)
    trained: list[Skill] = field(list, _("Trained skills"), max_length=MAX_ROWS)
    specialisations: list[Specialisation] = field(list, _("Specialisations"), max_length=MAX_ROWS)
    motivation: Motivation = field(Motivation)
    history: list[HistoryEntry] = field(list, _("History"), max_length=MAX_ROWS)
    edges: list[Quirk] = field(list, _("Edges"), max_length=MAX_ROWS)
    drawbacks: list[Quirk] = field(list, _("Drawbacks"), max_length=MAX_ROWS)
    weapons: list[Weapon] = field(list, _("Weapons"), max_length=MAX_ROWS)
    disciplines: list[Discipline] = field(list, _("Disciplines"), max_length=MAX_ROWS)
    stamina_lost: int = field(0, _("Stamina lost"), ge=0, le=MAX_RATING)
    willpower_lost: int = field(0, _("Willpower lost"), ge=0, le=MAX_RATING)
    injuries: list[Injury] = field(list, _("Injuries"), max_length=MAX_ROWS, words=INJURIES.boxes, on_paper=injury_box)
    traumas: list[Trauma] = field(list, _("Traumas"), max_length=MAX_ROWS, words=TRAUMAS.boxes, on_paper=trauma_box)
    stabilised: bool = field(False, _("Stabilised"))
    dead: bool = field(False, _("Dead"), gm_only=True)
    round: RoundState = field(RoundState, gm_only=True)

    _names_differ = field_validator("specialisations", "edges", "drawbacks", "weapons", "disciplines")(distinct_names)

    @field_validator("injuries", "traumas")
    @classmethod
    def _boxes_in_order(cls, ticked: list[Level]) -> list[Level]:
        if not set(ticked) <= {*INJURIES.boxes, *TRAUMAS.boxes}:
            raise ValueError(gettext("The mildest level has no box to tick."))
        return sorted(set(ticked), key=lambda box: box.rank)

    # Traits

    def find_trait(self, name: str) -> Trait | None:
        if own := find_named(self.specialisations, name):
            return specialisation_trait(own.name, own.skill, own.bonus)
        return common_trait(name)

    def trait(self, name: str, param: str = "trait") -> Trait:
        """Like `find_trait`, but refuses a name that is not on the sheet, and blames `param`."""
        if trait := self.find_trait(name):
            return trait
        raise Invalid(gettext("There is no trait called “{name}” on this sheet.").format(name=name), field=param)

    def rating(self, trait: Trait) -> Sum:
        """What a trait is worth when nothing hinders the character."""
        base = self.attributes[trait.attribute] if trait.attribute else self.sense_unknown
        return rating_of(trait, base, self.trained)

    def target_for(self, trait: Trait, options: Options, *, is_action: bool = True) -> Sum:
        """What it is worth now. A failed reaction halves only actions: not resolve, surprise or reaction tests."""
        halved = is_action and self.round.halved
        return with_hindrances(
            self.rating(trait), trait, options, halved=halved, injuries=self.injuries, traumas=self.traumas
        )

    # Tokens

    @property
    def side(self) -> Side:
        return Side.DARK if self.npc else Side.LIGHT

    def must_pay_for(self, discipline: Discipline) -> bool:
        return costs_a_token(self.side, marked_free=discipline.free)

    # Harm

    @property
    def current_stamina(self) -> int:
        return points_left(self.attributes.stamina, self.stamina_lost)

    @property
    def current_willpower(self) -> int:
        return points_left(self.attributes.willpower, self.willpower_lost)

    @property
    def health(self) -> Health:
        return Health(self.current_stamina, self.injuries, self.stabilised, self.dead)

    @property
    def collapsed(self) -> bool:
        return is_collapsed(self.current_willpower)

    def lose_stamina(self, points: int) -> None:
        self.stamina_lost = min(MAX_RATING, self.stamina_lost + points)

    def lose_willpower(self, points: int) -> None:
        self.willpower_lost = min(MAX_RATING, self.willpower_lost + points)

    # What Tablée asks of every character

    def is_dead(self) -> bool:
        return self.dead

    def condition(self) -> Condition:
        return self.health.condition

    def derive(self, table: Table[Options]) -> Derived:
        health = self.health
        return Derived(
            current_stamina=self.current_stamina,
            current_willpower=self.current_willpower,
            injury_penalty=INJURIES.penalty(self.injuries, table.options),
            trauma_penalty=TRAUMAS.penalty(self.traumas, table.options),
            collapsed=self.collapsed,
            unconscious=health.condition is Condition.UNCONSCIOUS,
            bleeding=health.bleeding,
            dying=health.dying,
            in_trouble=self.motivation.in_trouble,
        )

    def guard_edit(self, before: Self) -> None:
        guard_life(before.health, self.health)
        if before.head.version:  # a new sheet may come with its past
            guard_gms_boxes(before.history, self.history)

    def follow_edit(self, before: Self) -> None:
        renamed = renamed_rows(before.specialisations, self.specialisations)
        for weapon in self.weapons:
            weapon.trait = renamed.get(fold(weapon.trait), weapon.trait)
        for discipline in self.disciplines:
            discipline.trait = discipline.trait and renamed.get(fold(discipline.trait), discipline.trait)

    def named_figures(self) -> list[Figure]:
        return [Figure(skill.value, skill.label, self.rating(COMMON_TRAITS[skill]).total) for skill in Skill]

    def worked_out(self) -> list[tuple[Text, int]]:
        return [
            *((skill.label, self.rating(COMMON_TRAITS[skill]).total) for skill in Skill),
            *((each.name, self.rating(self.trait(each.name)).total) for each in self.specialisations),
        ]

    def warnings(self) -> list[str]:
        return [
            *([] if self.npc else unusual_attributes(self.attributes)),
            *unusual_bonuses(self.specialisations),
            *missing_traits([*self.weapons, *self.disciplines], self.find_trait),
        ]
