"""The skill list, which a table can write for itself: general skills, and the specialities of each.

It says what sheets and dialogs offer. A sheet may hold any other name, so a skill that leaves the list keeps its die.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.rules.book import TRAITS
from systems.cortex.rules.traits import GENERAL_OF, Attribute, Skill, known_skill, skill_key
from systems.resolver import Listed, Text, Word, read_list


def label_of(name: Word | str) -> Text:
    """In the reader's language, if it is one of the game's words."""
    return name.label if isinstance(name, Word) else name


class ListedSkill(NamedTuple):
    key: Word | str
    """One of the book's, or the name that a table first gave it. Renaming leaves it alone."""
    name: Word | str
    speciality_of: str | None = None
    """The key of its general skill."""

    @property
    def label(self) -> Text:
        return label_of(self.name)


@dataclass(frozen=True)
class SkillList:
    """Its methods take a skill's key, its name on the list, or the book's name for it in any language."""

    entries: tuple[ListedSkill, ...]

    @cached_property
    def _by_spelling(self) -> dict[str, ListedSkill]:
        entries = (*BOOK_SKILLS.entries, *self.entries)
        return {skill_key(spelling): each for each in entries for spelling in (each.key, each.name)}

    @property
    def generals(self) -> list[ListedSkill]:
        return [each for each in self.entries if not each.speciality_of]

    @property
    def specialities(self) -> list[ListedSkill]:
        return [each for each in self.entries if each.speciality_of]

    def find(self, name: str) -> ListedSkill | None:
        """One of the book's is found even if the list leaves it out, since a rule or a weapon may call for it."""
        return self._by_spelling.get(skill_key(name))

    def identity(self, name: str) -> str:
        """What tells skills apart, whatever the list has renamed."""
        return skill_key(found.key if (found := self.find(name)) else name)

    def name(self, name: str) -> Word | str:
        return found.name if (found := self.find(name)) else name

    def label(self, name: str) -> Text:
        return label_of(self.name(name))

    def is_general(self, name: str) -> bool:
        found = self.find(name)
        return bool(found and not found.speciality_of)

    def general_of(self, name: str, speciality_of: str | None = None) -> str | None:
        """The key of the general skill that it is, or belongs to. `speciality_of` is what a sheet says of it."""
        found = self.find(name)
        if found and not found.speciality_of:
            return found.key
        return speciality_of or (found.speciality_of if found else None)


BOOK_SKILLS = SkillList(
    (
        *(ListedSkill(skill, skill) for skill in Skill),
        *(ListedSkill(speciality, speciality, general) for speciality, general in GENERAL_OF.items()),
    )
)


def _named(item: Listed) -> ListedSkill:
    """With no general skill yet, unless it is one of the book's specialities."""
    if any(map(Attribute.named, (item.name, item.was))):
        raise item.fault(gettext("a skill cannot have the name of an attribute."))
    first_name, known = item.was or item.name, known_skill(item.name)
    usual = BOOK_SKILLS.find(first_name)
    if known and known is not known_skill(first_name):
        raise item.fault(gettext("“{name}” is already the name of one of the book's skills.").format(name=item.name))
    return (usual or ListedSkill(first_name, first_name))._replace(name=known or item.name)


def _under_its_general(item: Listed, skill: ListedSkill, generals: Iterable[ListedSkill]) -> ListedSkill:
    if not item.detail:
        return skill
    for general in generals:
        if skill_key(item.detail) in (skill_key(general.key), skill_key(general.name)):
            return skill._replace(speciality_of=general.key)
    raise item.fault(gettext("“{name}” is not a general skill of this list.").format(name=item.detail))


def _read(text: str) -> SkillList:
    named = {item: _named(item) for item in read_list(text, skill_key)}
    generals = [skill for item, skill in named.items() if not (item.detail or skill.speciality_of)]
    return SkillList(tuple(_under_its_general(item, skill, generals) for item, skill in named.items()))


def _write(skills: SkillList) -> str:
    return "\n".join(
        gettext("{name}: {value}").format(name=each.label, value=skills.label(each.speciality_of))
        if each.speciality_of
        else str(each.label)
        for each in skills.entries
    )


SKILLS = TRAITS.listing(
    "skills",
    BOOK_SKILLS,
    pgettext_lazy("cortex", "Skills"),
    read=_read,
    write=_write,
    help=_("One a line. A speciality: “Rifles: Guns”. To rename one on every sheet: “Firearms = Guns”."),
)
