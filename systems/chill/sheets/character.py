"""An envoy's or an NPC's sheet. It stores values, and asks `rules` what follows from them."""

from typing import Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import field_validator

from systems.chill.options import Options
from systems.chill.rules.attributes import TYPICAL_RATING, Attribute, Sense, suggested_sense_unknown
from systems.chill.rules.harm.injuries import INJURIES, THRESHOLDS, Condition, Health, Injury
from systems.chill.rules.harm.tracks import Level, points_left
from systems.chill.rules.harm.traumas import TRAUMAS, Trauma, is_collapsed
from systems.chill.rules.magic import discipline_price
from systems.chill.rules.skills import SKILLS, Skill, skill_named
from systems.chill.rules.target_numbers import with_hindrances
from systems.chill.rules.tokens import Side
from systems.chill.rules.traits import Trait, common_trait, rating_of, skill_trait, specialisation_trait
from systems.chill.sheets.edits import guard_gms_boxes, guard_life, skill_key
from systems.chill.sheets.rows import (
    MAX_RATING,
    MAX_ROWS,
    MAX_SKILLS,
    Attributes,
    Discipline,
    HistoryEntry,
    Motivation,
    Quirk,
    RoundState,
    Specialisation,
    Weapon,
)
from systems.chill.sheets.warnings import missing_skills, missing_traits, unusual_attributes, unusual_bonuses
from systems.chill.system import resolver
from systems.resolver import (
    CharacterSheet,
    Figure,
    Invalid,
    Model,
    Name,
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
    weapons_field = "weapons"

    npc: bool = field(False, _("On the dark side (NPC)"), gm_only=True, help=_("An NPC spends dark tokens."))
    concept: ShortText = field("", _("Concept"), help=_("A trade and a trait: a country vet who never sleeps."))
    attributes: Attributes = field(Attributes)
    sense_unknown: int = field(
        suggested_sense_unknown(TYPICAL_RATING.default, Options()), Sense.UNKNOWN.label, ge=0, le=MAX_RATING
    )
    trained: list[Name] = field(list, _("Trained skills"), max_length=MAX_SKILLS, words=list(Skill))
    specialisations: list[Specialisation] = field(list, _("Specialisations"), max_length=MAX_ROWS)
    motivation: Motivation = field(Motivation)
    history: list[HistoryEntry] = field(list, _("History"), max_length=MAX_ROWS)
    edges: list[Quirk] = field(list, _("Edges"), max_length=MAX_ROWS)
    drawbacks: list[Quirk] = field(list, _("Drawbacks"), max_length=MAX_ROWS)
    weapons: list[Weapon] = field(list, _("Weapons"), max_length=MAX_ROWS)
    disciplines: list[Discipline] = field(list, _("Disciplines"), max_length=MAX_ROWS)
    stamina_lost: int = field(0, _("Stamina lost"), ge=0, le=MAX_RATING)
    willpower_lost: int = field(0, _("Willpower lost"), ge=0, le=MAX_RATING)
    injuries: list[Injury] = field(list, _("Injuries"), max_length=MAX_ROWS, words=INJURIES.boxes)
    traumas: list[Trauma] = field(list, _("Traumas"), max_length=MAX_ROWS, words=TRAUMAS.boxes)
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

    @classmethod
    def starting_sheet(cls, options: Options) -> Self:
        rating = options[TYPICAL_RATING]
        attributes = Attributes.of(*[rating] * len(Attribute))
        return cls(attributes=attributes, sense_unknown=suggested_sense_unknown(rating, options))

    # Traits

    def find_trait(self, name: str) -> Trait | None:
        if own := find_named(self.specialisations, name):
            skill = skill_named(own.skill, self.house_rules)
            return specialisation_trait(own.name, skill, own.bonus) if skill else None
        return common_trait(name, self.house_rules)

    def is_trained(self, trait: Trait) -> bool:
        return trait.skill is not None and fold(trait.skill.key) in map(fold, self.trained)

    def trait(self, name: str, param: str = "trait") -> Trait:
        """Like `find_trait`, but refuses a name that is not on the sheet, and blames `param`."""
        if trait := self.find_trait(name):
            return trait
        raise Invalid(gettext("There is no trait called “{name}” on this sheet.").format(name=name), field=param)

    def rating(self, trait: Trait) -> Sum:
        """What a trait is worth when nothing hinders the character."""
        base = self.attributes[trait.attribute] if trait.attribute else self.sense_unknown
        return rating_of(trait, base, self.house_rules, trained=self.is_trained(trait))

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

    def price_of(self, discipline: Discipline) -> int:
        return discipline_price(self.side, self.house_rules, marked_free=discipline.free)

    # Harm

    @property
    def current_stamina(self) -> int:
        return points_left(self.attributes.stamina, self.stamina_lost)

    @property
    def current_willpower(self) -> int:
        return points_left(self.attributes.willpower, self.willpower_lost)

    @property
    def health(self) -> Health:
        return Health(self.current_stamina, self.injuries, self.stabilised, self.dead, self.house_rules[THRESHOLDS])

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
        held, options = {*before.trained, *(each.skill for each in before.specialisations)}, self.house_rules
        self.trained = [skill_key(name, held, options, f"trained.{at}") for at, name in enumerate(self.trained)]
        for at, each in enumerate(self.specialisations):
            each.skill = skill_key(each.skill, held, options, f"specialisations.{at}.skill")
        if self.making is not None and self.sense_unknown == before.sense_unknown:  # a profile leaves it to follow
            old, new = (suggested_sense_unknown(each.attributes.perception, options) for each in (before, self))
            self.sense_unknown = max(0, min(self.sense_unknown + new - old, MAX_RATING))
        renamed = renamed_rows(before.specialisations, self.specialisations)
        for weapon in self.weapons:
            weapon.trait = renamed.get(fold(weapon.trait), weapon.trait)
        for discipline in self.disciplines:
            discipline.trait = discipline.trait and renamed.get(fold(discipline.trait), discipline.trait)

    def give_up_weapon(self, table: Table[Options], weapon: Weapon) -> None:
        trait = self.find_trait(weapon.trait)
        if trait and trait.is_specialisation and trait.skill:
            weapon.trait, weapon.former_trait = trait.skill.key, weapon.trait

    def take_up_weapon(self, weapon: Weapon) -> None:
        if own := find_named(self.specialisations, weapon.former_trait or ""):
            weapon.trait, weapon.former_trait = own.name, None

    def named_figures(self) -> list[Figure]:
        skills = self.house_rules[SKILLS].values()
        return [Figure(skill.key, skill.label, self.rating(skill_trait(skill)).total) for skill in skills]

    def worked_out(self) -> list[tuple[Text, int]]:
        specialised = filter(None, (self.find_trait(each.name) for each in self.specialisations))
        return [
            *((skill.label, skill.value) for skill in self.named_figures()),
            *((trait.label, self.rating(trait).total) for trait in specialised),
        ]

    def warnings(self) -> list[str]:
        return [
            *([] if self.npc else unusual_attributes(self.attributes, self.house_rules)),
            *unusual_bonuses(self.specialisations, self.house_rules),
            *missing_skills(self.specialisations, self.house_rules),
            *missing_traits([*self.weapons, *self.disciplines], self.find_trait),
        ]
