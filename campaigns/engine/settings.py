"""Reading and patching a campaign's settings, for a change and for its undo."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext

from campaigns import paths
from campaigns.engine.changes import campaign_changes
from campaigns.engine.store import CampaignStore
from campaigns.models import Campaign
from campaigns.table.house_rules import as_stored, options_schema, system_changed, upgraded_changes
from campaigns.table.settings import Settings
from systems.resolver import Invalid, Refused, Table, registry
from systems.resolver.values.fields import shapes_along
from systems.resolver.values.validation import validate


def settings_of(campaign: Campaign) -> dict[str, Any]:
    """With every house rule of the systems in use spelled out."""
    store = CampaignStore(campaign)
    options = {system: store.options(system).model_dump(mode="json") for system in store.systems()[1:]}
    return {name: getattr(campaign, name) for name in Settings.model_fields} | {"options": options}


def patch_settings(store: CampaignStore, patch: Any) -> list[dict[str, Any]]:
    """Merges a patch into the campaign's settings, and returns what changed."""
    campaign, before = store.campaign, settings_of(store.campaign)
    settings = validate(Settings, paths.merged(before | {"options": {}}, patch))
    if foreign := next((system for system in settings.options if system not in settings.systems), None):
        raise Invalid(gettext("This system is not part of the campaign."), field=f"options.{foreign}")
    for system, given in settings.options.items():
        options = paths.merged(store.options(system).model_dump(mode="json"), given)
        try:
            campaign.options[system] = as_stored(validate(registry.games()[system].options, options))
        except Invalid as problem:
            raise problem.under(f"options.{system}") from None
        campaign.option_schemas[system] = options_schema(system)
    for name, value in settings.model_dump(exclude={"options"}).items():
        setattr(campaign, name, value)
    campaign.save()
    store.forget_options()
    return [_with_schema(change) for change in campaign_changes(before, settings_of(campaign))]


def options_followed(store: CampaignStore) -> dict[str, Any]:
    """To be taken before a patch, for `follow_options`."""
    return {system: store.options(system) for system in registry.games() if registry.games()[system].option_followers}


def follow_options(table: Table[Any], before: Mapping[str, Any]) -> None:
    """Lets each system refuse its new options, or bring the table along."""
    for system in (each for each in table.store.systems() if each in before):
        with table.playing(system):
            try:
                for follow in registry.games()[system].option_followers if table.options != before[system] else ():
                    follow(table, before[system])
            except Invalid as problem:
                raise problem.under(f"options.{system}") from None


def _with_schema(change: dict[str, Any]) -> dict[str, Any]:
    """As everywhere, a schema that is left out is the first."""
    system = system_changed(change)
    return change | {"schema": options_schema(system)} if system and options_schema(system) > 1 else change


def changes_to_undo(changes: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """An event's changes of settings, as they would be written today."""
    current = upgraded_changes(changes)
    if not current or not all(map(_still_exists, current)):
        raise Refused(gettext("This entry is about a setting that no longer exists."))
    return current


def _still_exists(change: dict[str, Any]) -> bool:
    if system := system_changed(change):
        return bool(shapes_along(registry.games()[system].options, change["field"].split(".", 2)[2]))
    return change["field"] in Settings.model_fields
