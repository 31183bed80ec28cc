"""An envoy's or an NPC's sheet, and the target numbers that come from it."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import field_validator

from systems.chill import tracks
from systems.chill.sheet_parts import Discipline, Memory, Motivation, Quirk, RoundState, Weapon
from systems.chill.system import Options, resolver
from systems.chill.tracks import Injury, Trauma
from systems.chill.traits import (
    BODY,
    COMMON_TRAITS,
    MAX_RATING,
    MIND,
    USUAL_BONUSES,
    Attribute,
    Attributes,
    Sense,
    Skill,
    Specialisation,
    Term,
    Trait,
    common_trait,
)
from systems.resolver import (
    CharacterSheet,
    Id,
    Invalid,
    Model,
    ShortText,
    Sum,
    Table,
    Text,
    View,
    Word,
    actor,
    distinct_names,
    field,
    find_named,
)

MAX_ROWS = 50


class Condition(Word, code="chill.Condition"):
    UNHURT = "unhurt", _("Unhurt")
    HURT = "hurt", _("Hurt"), "mixed"
    BADLY_HURT = "badly_hurt", _("Badly hurt"), "bad"
    UNCONSCIOUS = "unconscious", _("Unconscious"), "bad"
    DYING = "dying", _("Dying"), "awful"
    DEAD = "dead", _("Dead"), "awful"


class Derived(Model):
    current_stamina: int
    current_willpower: int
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
    sense_unknown: int = field(10, Sense.UNKNOWN.label, ge=0, le=MAX_RATING)
    trained: list[Skill] = field(list, _("Trained skills"), max_length=MAX_ROWS)
    specialisations: list[Specialisation] = field(list, _("Specialisations"), max_length=MAX_ROWS)
    motivation: Motivation = field(Motivation)
    history: list[Memory] = field(list, _("History"), max_length=MAX_ROWS)
    edges: list[Quirk] = field(list, _("Edges"), max_length=MAX_ROWS)
    drawbacks: list[Quirk] = field(list, _("Drawbacks"), max_length=MAX_ROWS)
    weapons: list[Weapon] = field(list, _("Weapons"), max_length=MAX_ROWS)
    disciplines: list[Discipline] = field(list, _("Disciplines"), max_length=MAX_ROWS)
    stamina_lost: int = field(0, _("Stamina lost"), ge=0, le=MAX_RATING)
    willpower_lost: int = field(0, _("Willpower lost"), ge=0, le=MAX_RATING)
    injuries: list[Injury] = field(list, _("Injuries"), max_length=MAX_ROWS, words=tracks.boxes(Injury))
    traumas: list[Trauma] = field(list, _("Traumas"), max_length=MAX_ROWS, words=tracks.boxes(Trauma))
    stabilised: bool = field(False, _("Stabilised"))
    dead: bool = field(False, _("Dead"), gm_only=True)
    round: RoundState = field(RoundState, gm_only=True)

    _boxes_in_order = field_validator("injuries", "traumas")(tracks.in_order)

    _names_differ = field_validator("specialisations", "edges", "drawbacks", "weapons", "disciplines")(distinct_names)

    def is_dead(self) -> bool:
        return self.dead

    @property
    def current_stamina(self) -> int:
        return max(0, self.attributes.stamina - self.stamina_lost)

    @property
    def current_willpower(self) -> int:
        return max(0, self.attributes.willpower - self.willpower_lost)

    @property
    def collapsed(self) -> bool:
        return self.current_willpower == 0

    @property
    def bleeds_each_round(self) -> bool:
        return Injury.CRITICAL in self.injuries and not (self.stabilised or self.dead)

    @property
    def bleeds_on_effort(self) -> bool:
        return Injury.MAJOR in self.injuries and not (self.stabilised or self.dead)

    @property
    def bleeding(self) -> bool:
        return self.bleeds_each_round or self.bleeds_on_effort

    @property
    def dying(self) -> bool:
        return not self.dead and (Injury.LETHAL in self.injuries or (self.bleeds_each_round and self.down))

    @property
    def down(self) -> bool:
        return self.dead or self.current_stamina == 0 or Injury.LETHAL in self.injuries

    @property
    def in_trouble(self) -> bool:
        return self.motivation.troubled and not self.motivation.trouble_over

    def lose_stamina(self, points: int) -> None:
        self.stamina_lost = min(MAX_RATING, self.stamina_lost + points)

    def lose_willpower(self, points: int) -> None:
        self.willpower_lost = min(MAX_RATING, self.willpower_lost + points)

    def find_trait(self, name: str) -> Trait | None:
        if own := find_named(self.specialisations, name):
            return Trait(own.name, own.skill.attribute, own.skill, own)
        return common_trait(name)

    def trait(self, name: str, param: str = "trait") -> Trait:
        if trait := self.find_trait(name):
            return trait
        raise Invalid(gettext("There is no trait called “{name}” on this sheet.").format(name=name), field=param)

    def rating(self, trait: Trait) -> Sum:
        """What a trait is worth when nothing is wrong."""
        if trait.attribute is None:
            return Sum.of(self.sense_unknown, Sense.UNKNOWN)
        rating = Sum.of(self.attributes[trait.attribute], trait.skill or trait.attribute)
        if trait.skill and trait.skill not in self.trained:
            rating = rating.halved(Term.UNTRAINED)
        return rating.plus(trait.specialisation.bonus, trait.specialisation.name) if trait.specialisation else rating

    def target_for(self, trait: Trait, options: Options, *, is_action: bool = True) -> Sum:
        """The rating, halved after a failed reaction, less the penalty of the track that it depends on."""
        target = self.rating(trait)
        if is_action and self.round.halved:
            target = target.halved(Term.OFF_BALANCE)
        if trait.attribute in BODY:
            return target.plus(-tracks.penalty(self.injuries, options), Term.INJURY)
        if trait.attribute in MIND:
            return target.plus(-tracks.penalty(self.traumas, options), Term.TRAUMA)
        return target

    def condition(self) -> Condition:
        if self.dead or self.dying:
            return Condition.DEAD if self.dead else Condition.DYING
        if self.down:
            return Condition.UNCONSCIOUS
        if any(injury.rank >= Injury.MAJOR.rank for injury in self.injuries):
            return Condition.BADLY_HURT
        return Condition.HURT if self.injuries else Condition.UNHURT

    def derive(self, table: Table[Options]) -> Derived:
        return Derived(
            current_stamina=self.current_stamina,
            current_willpower=self.current_willpower,
            injury_penalty=tracks.penalty(self.injuries, table.options),
            trauma_penalty=tracks.penalty(self.traumas, table.options),
            collapsed=self.collapsed,
            unconscious=self.condition() is Condition.UNCONSCIOUS,
            bleeding=self.bleeding,
            dying=self.dying,
            in_trouble=self.in_trouble,
        )

    def worked_out(self) -> list[tuple[Text, int]]:
        return [
            *((skill.label, self.rating(COMMON_TRAITS[skill]).total) for skill in Skill),
            *((each.name, self.rating(self.trait(each.name)).total) for each in self.specialisations),
        ]

    def warnings(self) -> list[str]:
        unusual = gettext("{name} is {value}: people usually have 10 to 100.")
        odd_bonus = gettext("{name} gives +{value}: the usual bonuses are 15, 30 and 50.")
        lost_trait = gettext("{name} is rolled with “{trait}”, which is not on this sheet.")
        rolled: list[Weapon | Discipline] = [*self.weapons, *self.disciplines]
        return [
            *(
                unusual.format(name=attribute.label, value=self.attributes[attribute])
                for attribute in Attribute
                if not self.npc and not 10 <= self.attributes[attribute] <= 100
            ),
            *(
                odd_bonus.format(name=each.name, value=each.bonus)
                for each in self.specialisations
                if each.bonus not in USUAL_BONUSES
            ),
            *(
                lost_trait.format(name=each.name, trait=each.trait)
                for each in rolled
                if each.trait and not self.find_trait(each.trait)
            ),
        ]

    def page(self, view: View[Options]) -> dict[str, Any]:
        from systems.chill.layout import sheet_layout  # which reads this class

        return sheet_layout(self, view)


class ActorParams(Model):
    actor: Id = actor(Character, _("Character"))
