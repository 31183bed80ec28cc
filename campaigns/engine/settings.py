"""Reading and patching a campaign's settings, for a change and for its undo."""

from typing import Any

from django.utils.translation import gettext

from campaigns import paths
from campaigns.engine.changes import campaign_changes
from campaigns.engine.store import CampaignStore
from campaigns.models import Campaign
from campaigns.table.settings import Settings
from systems.resolver import Invalid, registry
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
            campaign.options[system] = validate(registry.games()[system].options, options).model_dump(mode="json")
        except Invalid as problem:
            raise problem.under(f"options.{system}") from None
    for name, value in settings.model_dump(exclude={"options"}).items():
        setattr(campaign, name, value)
    campaign.save()
    store.forget_options()
    return campaign_changes(before, settings_of(campaign))
