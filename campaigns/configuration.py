"""Making a campaign, and changing its name, systems and house rules."""

from __future__ import annotations

from typing import Any

from django.db import transaction
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import field_validator

from campaigns import access, paths
from campaigns.changes import campaign_changes
from campaigns.ledger import commit, ring
from campaigns.models import Campaign, Member, User
from campaigns.store import CampaignStore, locked
from campaigns.table.scenes import run_hooks
from campaigns.table.stock import place
from systems.resolver import (
    Draft,
    Forbidden,
    Invalid,
    Message,
    Model,
    Moment,
    Name,
    Option,
    Role,
    Table,
    View,
    field,
    registry,
)
from systems.resolver.values.validation import validate

OPENED = Message("table.opened", _("{name} opens the table."))


def installed_systems(view: View[Any] | None = None, draft: Draft | None = None) -> list[Option]:
    return [Option(key, resolver.name) for key, resolver in registry.games().items()]


class Settings(Model):
    name: Name = field(..., _("Name of the campaign"))
    systems: list[str] = field(..., _("Rule systems"), max_length=50, choices=installed_systems)
    options: dict[str, dict[str, Any]] = field(dict, _("House rules"))
    typed_dice: bool = field(True, _("Players may type in real dice"))
    hold_npc_rolls: bool = field(
        False, _("Hold NPCs' rolls"), help=_("On, an NPC's roll waits for you whenever you could still change it.")
    )

    @field_validator("systems")
    @classmethod
    def _installed(cls, systems: list[str]) -> list[str]:
        if not systems:
            raise ValueError(gettext("Choose at least {limit}.").format(limit=1))
        if not set(systems) <= set(registry.games()):
            raise ValueError(gettext("Choose one of: {values}.").format(values=", ".join(registry.games())))
        return list(dict.fromkeys(systems))


def settings_of(campaign: Campaign) -> dict[str, Any]:
    """With every house rule of the systems in use spelled out."""
    store = CampaignStore(campaign)
    options = {system: store.options(system).model_dump(mode="json") for system in store.systems()[1:]}
    return {name: getattr(campaign, name) for name in Settings.model_fields} | {"options": options}


def apply(store: CampaignStore, patch: Any) -> list[dict[str, Any]]:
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


def require_runs_games(user: User) -> None:
    if not user.runs_games:
        raise Forbidden(gettext("Only a GM's account can create a campaign. Ask the host for one."))


def found(user: User, settings: Any) -> tuple[CampaignStore, Member]:
    """An empty campaign, and its GM."""
    validate(Settings, settings)
    store = CampaignStore(Campaign())
    apply(store, settings)
    gm = store.campaign.members.create(user=user, name=user.username[:100], role=Role.GM, is_founder=True)
    return store, gm


@transaction.atomic
def create(user: User, settings: Any, *, demo: bool = False) -> Member:
    """Returns the seat of its GM."""
    require_runs_games(user)
    store, gm = found(user, settings)
    table: Table[Any] = Table(store, gm.person, registry.TABLE)
    table.say(OPENED(name=gm.person))
    run_hooks(table, Moment.SETUP, store.campaign.systems)
    if demo:
        for system in store.campaign.systems:
            for ready_made in registry.games()[system].ready_mades.values():
                place(table, ready_made, hidden=ready_made.foe)
        run_hooks(table, Moment.DEMO, store.campaign.systems)
    commit(store, table, "table.open", undoable=False)
    return gm


@transaction.atomic
def change(member: Member, patch: Any) -> Campaign:
    store, member = locked(member)
    access.require_gm(member.person)
    systems_before = list(store.campaign.systems)
    if changes := apply(store, patch):
        table: Table[Any] = Table(store, member.person, registry.TABLE)
        run_hooks(table, Moment.SETUP, [system for system in store.campaign.systems if system not in systems_before])
        commit(store, table, "table.configure", campaign_changes=changes)
    return store.campaign


@transaction.atomic
def delete(member: Member) -> None:
    store, member = locked(member)
    if not member.is_founder:
        raise Forbidden(gettext("Only the GM who created the campaign can delete it."))
    ring(store.campaign.id, "gone")
    store.campaign.delete()
