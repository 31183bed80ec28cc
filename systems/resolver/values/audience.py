"""Who is asking, and who may see a thing."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from systems.resolver.values.words import Word


class Role(Word, code="resolver.Role"):
    GM = "gm", _("GM")
    PLAYER = "player", _("Player")
    SPECTATOR = "spectator", _("Spectator")


@dataclass(frozen=True)
class Person:
    """A member of the campaign, as the rules know them."""

    id: str
    name: str
    role: Role
    watched: bool = False
    """The GM is looking through their eyes, so they see only what the GM may see too."""

    @property
    def is_gm(self) -> bool:
        return self.role is Role.GM

    @property
    def keys(self) -> list[str]:
        """The audience keys that let this person in."""
        return [self.role.value, self.id]

    def is_among(self, keys: Collection[str]) -> bool:
        return (self.role in keys or self.id in keys) and (not self.watched or Role.GM in keys)


_ROLES = frozenset(role.value for role in Role)


@dataclass(frozen=True)
class Audience:
    """A set of roles and member ids. Combine with `|` and `&`; ask with `person in audience`."""

    keys: frozenset[str] = frozenset()

    @classmethod
    def of(cls, *keys: str | None) -> Audience:
        return cls(frozenset(str(key) for key in keys if key))

    def __contains__(self, person: Person) -> bool:
        return person.is_among(self.keys)

    def __or__(self, other: Audience) -> Audience:
        return Audience(self.keys | other.keys)

    def __and__(self, other: Audience) -> Audience:
        # An id does not say its member's role, so only "everyone" is known to include it. In doubt, it is left out.
        if self.keys >= _ROLES:
            return other
        return self if other.keys >= _ROLES else Audience(self.keys & other.keys)

    def stored(self) -> list[str]:
        return sorted(_ROLES if self.keys >= _ROLES else self.keys)


EVERYONE = Audience(_ROLES)
GM = Audience.of(Role.GM)
PLAYERS = Audience.of(Role.PLAYER)
NOBODY = Audience()
