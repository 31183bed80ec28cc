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
from campaigns.table.house_rules import upgraded
from campaigns.transfer.files import read_document
from campaigns.transfer.option_schemas import OptionSchemas, schema_in, schemas_entry
from systems.resolver import Invalid, Model, registry
from systems.resolver.values.validation import validate

FORMAT, VERSION = "tablee.house_rules", 1
MAX_BYTES = 256 * 1024


class RuleFile(Model):
    format: Literal["tablee.house_rules"]
    version: Literal[1]
    options: dict[str, dict[str, Any]]
    option_schemas: OptionSchemas = {}


def write(campaign: Campaign) -> str:
    options = settings_of(campaign)["options"]
    document = {"format": FORMAT, "version": VERSION, **schemas_entry(options), "options": options}
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"


def load(member: Member, content: bytes) -> list[str]:
    """Replaces the rules of each system that both have, and returns those systems. A rule left out gets its default."""
    access.require_gm(member.person)
    file = validate(RuleFile, read_document(content, FORMAT, VERSION, MAX_BYTES))
    options = {
        system: paths.merged(
            registry.games()[system].options().model_dump(mode="json"),
            upgraded(system, file.options[system], schema_in(file.option_schemas, system)),
        )
        for system in member.campaign.systems
        if system in file.options and system in registry.games()
    }
    if not options:
        raise Invalid(_("This file has no rules for this campaign's systems."))
    configuration.change(member, {"options": options})
    return list(options)
