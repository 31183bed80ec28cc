"""A set of house rules as a file, to be loaded into another campaign."""

from __future__ import annotations

import json
from typing import Any, Literal

from django.utils.translation import gettext as _

from campaigns import paths
from campaigns.engine import access
from campaigns.engine.settings import settings_of
from campaigns.models import Campaign, Member
from campaigns.setup import configuration
from campaigns.transfer.files import read_document
from systems.resolver import Invalid, Model, registry
from systems.resolver.values.validation import validate

FORMAT, VERSION = "tablee.house_rules", 1
MAX_BYTES = 256 * 1024


class RuleFile(Model):
    format: Literal["tablee.house_rules"]
    version: Literal[1]
    options: dict[str, dict[str, Any]]


def write(campaign: Campaign) -> str:
    document = {"format": FORMAT, "version": VERSION, "options": settings_of(campaign)["options"]}
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"


def load(member: Member, content: bytes) -> list[str]:
    """Replaces the rules of each system that both have, and returns those systems. A rule left out gets its default."""
    access.require_gm(member.person)
    given = validate(RuleFile, read_document(content, FORMAT, VERSION, MAX_BYTES)).options
    options = {
        system: paths.merged(registry.games()[system].options().model_dump(mode="json"), given[system])
        for system in member.campaign.systems
        if system in given and system in registry.games()
    }
    if not options:
        raise Invalid(_("This file has no rules for this campaign's systems."))
    configuration.change(member, {"options": options})
    return list(options)
