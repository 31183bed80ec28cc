"""What a GM sets for a whole campaign."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import field_validator

from systems.resolver import Draft, Model, Name, Option, View, field, registry


def installed_systems(view: View[Any] | None = None, draft: Draft | None = None) -> list[Option]:
    return [Option(key, resolver.name) for key, resolver in registry.games().items()]


class Settings(Model):
    name: Name = field(..., _("Name of the campaign"))
    systems: list[str] = field(..., _("Rule systems"), max_length=50, choices=installed_systems)
    options: dict[str, dict[str, Any]] = field(dict, _("House rules"))
    typed_dice: bool = field(True, _("Players may type in real dice"))
    hold_npc_rolls: bool = field(
        False,
        _("Hold NPCs' rolls"),
        help=_("When this is ticked, an NPC's roll waits for you whenever you could still change it."),
    )

    @field_validator("systems")
    @classmethod
    def _installed(cls, systems: list[str]) -> list[str]:
        if not systems:
            raise ValueError(gettext("Choose at least {limit}.").format(limit=1))
        if not set(systems) <= set(registry.games()):
            raise ValueError(gettext("Choose one of: {values}.").format(values=", ".join(registry.games())))
        return list(dict.fromkeys(systems))
