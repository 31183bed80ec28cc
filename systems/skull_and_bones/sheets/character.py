"""The sheet of a Docteur, a human, a sorcerer or a demon."""

from __future__ import annotations

from typing import Self

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from pydantic import field_validator

from systems.resolver import (
    GM,
    Audience,
    CharacterSheet,
    Figure,
    Id,
    Invalid,
    Model,
    Name,
    Refused,
    ShortText,
    Sum,
    Table,
    Text,
    View,
    distinct_names,
    field,
    find_named,
    fold,
    renamed_rows,
)
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.animus import MAX_ANIMUS, STARTING_BLACK_ANIMUS, STARTING_WHITE_ANIMUS, is_black_foe
from systems.skull_and_bones.rules.combat.damage import damage_bonus
from systems.skull_and_bones.rules.combat.manoeuvres import needs_favoured_weapon
from systems.skull_and_bones.rules.combat.stances import DEFENSIVE_ATTRIBUTE, Stance, fighting_attribute
from systems.skull_and_bones.rules.demons import apparent_nature, has_colour, is_available
from systems.skull_and_bones.rules.guns.automatic import Fire
from systems.skull_and_bones.rules.guns.figures import BARE_HANDS, WeaponFigures
from systems.skull_and_bones.rules.harm.conditions import Condition, standing_condition
from systems.skull_and_bones.rules.harm.wounds import attribute_dice
from systems.skull_and_bones.rules.hazards.fire import MAX_FIRE_DAMAGE, most_fire_damage
from systems.skull_and_bones.rules.healing.rest import MAX_RECOVERY_HOURS, recovery_times
from systems.skull_and_bones.rules.mentors import Mentor
from systems.skull_and_bones.rules.sorcery import Hold, Rank
from systems.skull_and_bones.rules.traits import (
    NEW_ATTRIBUTE_RATING,
    Attribute,
    Colour,
    MoralTrait,
    Nature,
    strongest_first,
)
from systems.skull_and_bones.sheets.attributes import Attributes, Score, Track
from systems.skull_and_bones.sheets.rows import Manoeuvre, Power, Talent, Trapping, Weapon
from systems.skull_and_bones.sheets.states import Casting, Failure, Privations
from systems.skull_and_bones.sheets.warnings import (
    idle_trait_warnings,
    manoeuvre_warnings,
    trait_warnings,
    weapon_warnings,
)
from systems.skull_and_bones.system import resolver

MAX_ROWS = 50


def _followed(name: str | None, renamed: dict[str, str]) -> str | None:
    return renamed.get(fold(name or ""), name)


class Derived(Model):
    dying: bool
    banished: bool
    black: bool
    dice: dict[Attribute, int]


@resolver.kind("character", _("Character"))
class Character(CharacterSheet):
    weapons_field = "weapons"

    nature: Nature = field(Nature.DOCTOR, pgettext_lazy("skull_and_bones", "Nature"), gm_only=True)
    concept: ShortText = field("", _("Concept"), help=_("Your life before the hunt: stretcher-bearer, nun, smuggler."))
    mentor: Mentor | None = field(None, pgettext_lazy("skull_and_bones", "Mentor"))
    attributes: Attributes = field(Attributes)
    talents: list[Talent] = field(list, pgettext_lazy("skull_and_bones", "Talents"), max_length=MAX_ROWS, lines=6)
    adamic: bool = field(True, _("Speaks Adamic"), help=_("The mentors' secret tongue, which everyone understands."))
    favoured_talent: Name | None = field(
        None, _("Talent of the favoured weapon"), help=_("Your manoeuvre works only with this weapon.")
    )
    defence_talent: Name | None = field(None, _("Talent used to defend"), help=_("It adds its dice to your defence."))
    manoeuvre: Manoeuvre = field(Manoeuvre)
    endurance: Track = field(Track, pgettext_lazy("skull_and_bones", "Endurance"))
    weapons: list[Weapon] = field(list, pgettext_lazy("skull_and_bones", "Weapons"), max_length=MAX_ROWS)
    in_hand: Name | None = field(None, _("Weapon in hand"), none=pgettext_lazy("skull_and_bones", "Bare hands"))
    powers: list[Power] = field(list, pgettext_lazy("skull_and_bones", "Powers"), max_length=MAX_ROWS)
    white_animus: int = field(
        STARTING_WHITE_ANIMUS.default, pgettext_lazy("skull_and_bones", "White Animus"), ge=0, le=MAX_ANIMUS
    )
    black_animus: int = field(
        STARTING_BLACK_ANIMUS.default, pgettext_lazy("skull_and_bones", "Black Animus"), ge=0, le=MAX_ANIMUS
    )
    masked: bool = field(False, _("Wearing the mask"))
    spares: list[Attribute] = field(list, max_length=len(Attribute))
    """The attributes that a wound comes off last, when nobody is asked."""

    rank: Rank | None = field(None, _("Rank as a sorcerer"), gm_only=True)
    disguised: bool = field(False, _("In human form"), gm_only=True)
    other_name: ShortText = field(
        "", _("Name in its other form"), help=_("The two names swap when it changes form."), gm_only=True
    )
    trappings: list[Trapping] = field(list, _("Possessions in demonic form (D)"), max_length=MAX_ROWS, gm_only=True)
    master: Id | None = field(None, gm_only=True)
    held: Hold | None = field(None, _("Held by its master"), none=_("Not held"), gm_only=True)

    dies_in: int | None = field(None, _("Actions left to live"), ge=1, le=99, gm_only=True)
    dead: bool = field(False, pgettext_lazy("skull_and_bones", "Dead"), gm_only=True)
    aided: bool = field(False, _("First aid can do no more"), gm_only=True)
    hours_rested: int = field(
        0, _("Hours of rest towards the next recovery"), ge=0, le=MAX_RECOVERY_HOURS, gm_only=True
    )
    privations: Privations = field(Privations, gm_only=True)
    burning: int = field(0, _("Fire damage each action"), ge=0, le=MAX_FIRE_DAMAGE, gm_only=True)
    in_cover: bool = field(False, _("In cover from blasts"), gm_only=True)
    casting: Casting | None = field(None, gm_only=True)
    failure: Failure | None = field(None, gm_only=True)

    _names_differ = field_validator("talents", "weapons", "powers", "trappings")(distinct_names)

    @classmethod
    def starting_sheet(cls, options: Options) -> Self:
        scores = {each.value: Score(rating=options[NEW_ATTRIBUTE_RATING]) for each in Attribute}
        white, black = options[STARTING_WHITE_ANIMUS], options[STARTING_BLACK_ANIMUS]
        return cls(attributes=Attributes(**scores), white_animus=white, black_animus=black)

    # Nature

    @property
    def is_demon(self) -> bool:
        return self.nature is Nature.DEMON

    @property
    def is_doctor(self) -> bool:
        return self.nature is Nature.DOCTOR

    @property
    def seems(self) -> Nature:
        """What onlookers take it for. It also sets when it declares, or its turn would give a disguise away."""
        return apparent_nature(self.nature, disguised=self.disguised)

    def aware_of_its_nature(self) -> Audience:
        """Who may be told of something that only a demon could do."""
        return self.readers() if self.disguised else self.known_to()

    def bound_demons(self, view: View[Options]) -> list[Character]:
        """Those that this sorcerer controls, less the banished."""
        if self.rank is None:
            return []
        return [each for each in view.all(Character) if each.master == self.id and each.is_demon and not each.dead]

    # Health

    @property
    def dying(self) -> bool:
        return self.dies_in is not None and not self.dead

    @property
    def down(self) -> bool:
        return self.dead or self.dying

    @property
    def can_help(self) -> bool:
        return not (self.down or self.held or self.head.hidden)

    @property
    def points_left(self) -> int:
        """In the attributes and Endurance together."""
        return self.attributes.left + self.endurance.left

    def is_dead(self) -> bool:
        return self.dead

    def condition(self) -> Condition:
        if self.down:
            return Condition.DYING if self.dying else Condition.BANISHED if self.is_demon else Condition.DEAD
        return standing_condition(self.attributes.left, self.attributes.full, self.house_rules)

    def clear_damage(self) -> None:
        for track in (self.endurance, *(self.attributes[attribute] for attribute in Attribute)):
            track.damage = 0

    # Animus, virtues and vices

    @property
    def is_black(self) -> bool:
        return is_black_foe(white=self.animus(Colour.WHITE), black=self.black_animus)

    def animus(self, colour: Colour) -> int:
        stored = self.black_animus if colour is Colour.BLACK else self.white_animus
        return stored if has_colour(self.nature, colour) else 0

    def spend(self, colour: Colour, points: int) -> None:
        """The caller has checked that there is enough."""
        if colour is Colour.BLACK:
            self.black_animus -= points
        else:
            self.white_animus -= points

    def moral_trait(self, attribute: Attribute, colour: Colour) -> MoralTrait | None:
        """The attribute's own virtue (white) or vice (black)."""
        score = self.attributes[attribute]
        rated = score.vice if colour is Colour.BLACK else score.virtue
        if rated and rated.rating and has_colour(self.nature, colour):
            return MoralTrait(rated.name, rated.rating)
        return None

    def moral_traits(self) -> list[MoralTrait]:
        """Each virtue and vice once, the strongest first."""
        traits = (self.moral_trait(attribute, colour) for colour in Colour for attribute in Attribute)
        return strongest_first(filter(None, traits))

    # Dice, talents and weapons

    def dice_of(self, attribute: Attribute, *, use_vice: bool = False) -> Sum:
        """A wounded attribute always falls back on its virtue, and on its vice only by choice."""
        score, colours = self.attributes[attribute], Colour if use_vice else [Colour.WHITE]
        stand_ins = filter(None, (self.moral_trait(attribute, colour) for colour in colours))
        return attribute_dice(attribute, self.house_rules, rating=score.rating, left=score.left, stand_ins=stand_ins)

    def attack_dice(self, weapon_name: str | None) -> int:
        """With no Animus or manoeuvre."""
        weapon = self.usable_weapon(weapon_name)
        attribute = fighting_attribute(Stance.OFFENSIVE, self.figures_of(weapon))
        return self.dice_of(attribute).total + self.talent_rating(weapon.talent if weapon else None)

    def figures_of(self, weapon: Weapon | None) -> WeaponFigures:
        """With no weapon, those of bare hands."""
        return weapon.figures(self.house_rules) if weapon else BARE_HANDS

    def care_talents(self) -> list[Talent]:
        return [each for each in self.talents if each.heals(self.house_rules)]

    def can_use(self, row: Talent | Weapon | Power) -> bool:
        return is_available(self.nature, disguised=self.disguised, demonic_only=row.demonic)

    def usable_talent(self, name: str | None) -> Talent | None:
        """For a stored name, which may have gone stale."""
        talent = find_named(self.talents, name or "")
        return talent if talent and self.can_use(talent) else None

    def talent_rating(self, name: str | None) -> int:
        talent = self.usable_talent(name)
        return talent.rating if talent else 0

    def usable_weapon(self, name: str | None) -> Weapon | None:
        weapon = find_named(self.weapons, name or "")
        return weapon if weapon and self.can_use(weapon) else None

    def weapon_in_hand(self) -> Weapon | None:
        return find_named(self.weapons, self.in_hand or "")

    def favours(self, weapon: Weapon | None) -> bool:
        return weapon is not None and weapon.is_used_with(self.favoured_talent)

    def usual_weapon(self, *, manoeuvre: bool = False) -> str | None:
        """The name of the one in hand if it works, else of the first that does. Nobody throws a grenade by default."""
        ready = [each for each in self.weapons if each.is_ready(self.house_rules) and self.can_use(each)]
        if manoeuvre and needs_favoured_weapon(self.nature):
            ready = [each for each in ready if self.favours(each)]
        else:
            ready = [each for each in ready if not self.figures_of(each).bands]
        weapon = find_named(ready, self.in_hand or "") or next(iter(ready), None)
        return weapon.name if weapon else None

    def give_up_weapon(self, table: Table[Options], weapon: Weapon) -> None:
        if not self.can_use(weapon):
            raise Refused(gettext("This weapon exists only in demonic form."))
        if fold(self.in_hand or "") == fold(weapon.name):
            self.in_hand = None

    # Hand edits

    def follow_edit(self, before: Self) -> None:
        self._follow_talents(renamed_rows(before.talents, self.talents))
        self.in_hand = _followed(self.in_hand, renamed_rows(before.weapons, self.weapons))
        if self.casting:
            self.casting.power = _followed(self.casting.power, renamed_rows(before.powers, self.powers)) or ""
        given = self.model_fields_set
        if before.dying and self.attributes.left > before.attributes.left and "dies_in" not in given:
            self.dies_in = None
        if before.is_doctor and not self.is_doctor:  # only a Docteur starts with any
            for name, start in (("white_animus", STARTING_WHITE_ANIMUS), ("black_animus", STARTING_BLACK_ANIMUS)):
                if name not in given and getattr(self, name) == self.house_rules[start]:
                    setattr(self, name, 0)

    def check_edit(self, table: Table[Options]) -> None:
        limits = {"burning": most_fire_damage(table.options), "hours_rested": max(recovery_times(table.options))}
        for name in limits.keys() & self.model_fields_set:
            if getattr(self, name) > limits[name]:
                raise Invalid(gettext("The most allowed is {limit}.").format(limit=limits[name]), field=name)

    def _follow_talents(self, renamed: dict[str, str]) -> None:
        self.favoured_talent = _followed(self.favoured_talent, renamed)
        self.defence_talent = _followed(self.defence_talent, renamed)
        users: list[Weapon | Power | Failure] = [*self.weapons, *self.powers, *filter(None, [self.failure])]
        for each in users:
            each.talent = _followed(each.talent, renamed)

    # What the table asks of every sheet

    def shown_to(self, path: str) -> Audience:
        # Both may hold the id of a hidden piece.
        return GM if path in ("master", "casting.target") else super().shown_to(path)

    def derive(self, table: Table[Options]) -> Derived:
        dice = {attribute: self.dice_of(attribute).total for attribute in Attribute}
        return Derived(dying=self.dying, banished=self.dead and self.is_demon, black=self.is_black, dice=dice)

    def warnings(self) -> list[str]:
        return [
            *trait_warnings(self.nature, self.attributes, self.talents, self.house_rules),
            *weapon_warnings(self.weapons, self.talents),
            *manoeuvre_warnings(self.nature, self.manoeuvre, has_favoured_weapon=any(map(self.favours, self.weapons))),
            *idle_trait_warnings(self.nature, self.attributes, self.talents),
        ]

    def named_figures(self) -> list[Figure]:
        """An attribute counts as the dice that it gives now, wounds and all."""
        return [
            *(Figure(each.value, each.label, self.dice_of(each).total) for each in Attribute),
            Figure("endurance", _("Endurance"), self.endurance.left),
            *(Figure("", each.name, self.talent_rating(each.name)) for each in self.talents),
            *(Figure(each.name.value, each.name.label, each.rating) for each in self.moral_traits()),
        ]

    def worked_out(self) -> list[tuple[Text, int | str]]:
        defence = self.dice_of(DEFENSIVE_ATTRIBUTE).total + self.talent_rating(self.defence_talent)
        figures: list[tuple[Text, int | str]] = [(_("Dice of the defence"), defence)]
        for weapon in self.weapons:
            bonus = damage_bonus(
                self.figures_of(weapon), Fire.SPRAY, talent=self.talent_rating(weapon.talent), manoeuvre=0
            )
            label = gettext("{name}: dice, damage").format(name=weapon.name)
            figures.append((label, f"{self.attack_dice(weapon.name)}d, +{bonus.total}"))
        return figures
