"""What a test is rolled on, and the threshold that comes of it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.character import MAX_ROWS, Character
from systems.arcane.characteristics import Characteristic, Term
from systems.arcane.sheet_parts import Arcanum, Reputation
from systems.arcane.skills import Skill, Starter, innate_lacked, matching, starter_named
from systems.arcane.system import Options
from systems.resolver import (
    Draft,
    Invalid,
    Model,
    Name,
    Option,
    ShortText,
    Sum,
    View,
    Word,
    field,
    find_named,
    fold,
    number_chips,
)

Row = TypeVar("Row", Arcanum, Reputation)

DIFFICULTIES = (Option(20, "+20"), Option(10, "+10"), Option(0, "0"), Option(-10, "−10"), Option(-20, "−20"))
FATIGUE_COSTS = number_chips(*range(4))
ROUND_THRESHOLDS = number_chips(25, 50, 75)


def signed(bonus: int) -> str:
    return f"{bonus:+}".replace("-", "−")


def drafted(view: View[Options], draft: Draft) -> Character:
    """The character that a form is about, or a blank one while there is none to read."""
    return view.find(draft.get("actor"), Character) or Character()


def skill_choices(view: View[Options], draft: Draft) -> Sequence[Option]:
    skills, asked = drafted(view, draft).skills, str(draft.get("skill") or "")
    # A request may call a skill by its key in the starter list, whatever its name on this sheet.
    asked = next((each for each in Starter if each == asked), asked)
    meant = matching(skills, asked)
    own = [
        Option(asked if [skill] == meant else skill.title, f"{skill.title} {signed(skill.bonus)}")
        for skill in sorted(skills, key=lambda skill: fold(skill.title))
    ]
    innate = gettext("{skill} (innate)")
    return [*own, *(Option(each, innate.format(skill=each.label)) for each in innate_lacked(skills))]


def _bonuses(rows: Sequence[Arcanum | Reputation]) -> list[Option]:
    return [Option(row.name, f"{row.name} {signed(row.bonus)}") for row in rows]


def reputation_choices(view: View[Options], draft: Draft) -> Sequence[Option]:
    return _bonuses(drafted(view, draft).reputations)


def _arcane_choices(view: View[Options], draft: Draft) -> Sequence[Option]:
    return _bonuses([each for each in drafted(view, draft).arcanes if not each.always_on])


def _without_skill(view: View[Options], draft: Draft) -> bool:
    return not draft.get("skill")


def _may_pick_skill(view: View[Options], draft: Draft) -> bool:
    """Not in a form that was opened by tapping a characteristic."""
    return "skill" in draft or not draft.get("characteristic")


def skill_param(**traits: Any) -> Any:
    return field(
        None,
        pgettext_lazy("arcane", "Skill"),
        none=_("No skill"),
        choices=skill_choices,
        when=_may_pick_skill,
        **traits,
    )


def characteristic_param(usual: Characteristic, **traits: Any) -> Any:
    label = pgettext_lazy("arcane", "Characteristic")
    return field(
        None, label, none=_("No characteristic"), when=_without_skill, suggest=lambda view, draft: usual, **traits
    )


def fatigue_param(**traits: Any) -> Any:
    return field(0, _("Fatigue cost"), ge=0, le=100, chips=FATIGUE_COSTS, **traits)


class Terms(Model):
    """All that sets a threshold. A skill on the sheet brings its own characteristic."""

    skill: ShortText | None = skill_param()
    characteristic: Characteristic | None = characteristic_param(Characteristic.PERCEPTION)
    innate: bool = field(False, _("For an innate skill that is not on the sheet: half"), when=_without_skill, more=True)
    modifier: int = field(0, pgettext_lazy("arcane", "Circumstances"), ge=-200, le=200, chips=DIFFICULTIES)
    arcanes: list[Name] = field(list, _("Arcanes that apply"), max_length=MAX_ROWS, choices=_arcane_choices)
    reputation: Name | None = field(
        None, pgettext_lazy("arcane", "Reputation"), none=_("Not involved"), choices=reputation_choices
    )
    fatigue: int = fatigue_param(more=True)
    under: int | None = field(
        None,
        _("Threshold set by the GM"),
        help=_("It takes the place of the characteristic and the skill."),
        ge=0,
        le=200,
        chips=ROUND_THRESHOLDS,
        more=True,
    )


class Trait(NamedTuple):
    characteristic: Characteristic | None
    """None for a threshold that the GM sets outright."""
    skill: Skill | None = None
    halved: bool = False
    starter: Starter | None = None

    @property
    def label(self) -> Word | str | None:
        return self.skill.title if self.skill else self.starter or self.characteristic


def trait_of(character: Character, terms: Terms) -> Trait:
    if terms.skill:
        return _skill_trait(character, terms.skill, terms)
    if terms.characteristic is None and terms.under is None:
        raise Invalid(gettext("Choose a characteristic or a skill."), field="characteristic")
    return Trait(terms.characteristic, halved=terms.innate)


def _skill_trait(character: Character, name: str, terms: Terms) -> Trait:
    found = matching(character.skills, name)
    if len(found) > 1:
        titles = ", ".join(skill.title for skill in found)
        raise Invalid(gettext("Say which speciality: {titles}.").format(titles=titles), field="skill")
    if found:
        return Trait(found[0].characteristic, found[0])
    starter = starter_named(name)
    if terms.innate and terms.characteristic:
        return Trait(terms.characteristic, halved=True, starter=starter)
    if starter and (terms.innate or starter.profile.innate):
        return Trait(starter.profile.characteristic, halved=True, starter=starter)
    if terms.innate:
        raise Invalid(gettext("Say which characteristic this innate skill rests on."), field="characteristic")
    raise Invalid(gettext("“{name}” is neither on this sheet nor innate.").format(name=name), field="skill")


def _row(rows: list[Row], name: str, param: str) -> Row:
    if row := find_named(rows, name):
        return row
    raise Invalid(gettext("There is no “{name}” on this sheet.").format(name=name), field=param)


def threshold_of(character: Character, terms: Terms, attack_bonus: int = 0) -> Sum:
    """An arcane counts once, however many reasons it has to."""
    trait = trait_of(character, terms)
    if terms.under is None and trait.characteristic:
        threshold = character.worth(trait.characteristic, trait.skill, halved=trait.halved)
        always_on = character.always_on(trait.characteristic, trait.skill)
    else:
        threshold, always_on = Sum.of(terms.under or 0, Term.SET), []
    reputations = [_row(character.reputations, terms.reputation, "reputation")] if terms.reputation else []
    on = [*always_on, *(_row(character.arcanes, name, "arcanes") for name in terms.arcanes)]
    rows: list[Arcanum | Reputation] = [*reputations, *(each for each in character.arcanes if each in on)]
    for row in rows:
        threshold = threshold.plus(row.bonus, row.name)
    return (
        threshold.plus(attack_bonus, Term.STANDARD_ATTACK)
        .plus(character.description_bonus, Term.DESCRIPTION)
        .plus(terms.modifier, Term.MODIFIER)
        .plus(-character.exhaustion_penalty, Term.EXHAUSTION)
    )
