"""Making a campaign, and changing its name, systems and house rules."""

from __future__ import annotations

from typing import Any

from django.db import transaction
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.engine import access
from campaigns.engine.ledger import commit, ring
from campaigns.engine.settings import follow_options, options_followed, patch_settings
from campaigns.engine.store import CampaignStore, locked
from campaigns.keys import new_id
from campaigns.models import Campaign, Member, User
from campaigns.setup.demo import prepare
from campaigns.table.ready_mades import place
from campaigns.table.scenes import run_hooks
from campaigns.table.settings import Settings
from systems.resolver import (
    Forbidden,
    Message,
    Moment,
    Role,
    Table,
    registry,
)
from systems.resolver.values.validation import validate

OPENED = Message("table.opened", _("{name} opens the table."), place="quiet")


def require_runs_games(user: User) -> None:
    if not user.runs_games:
        raise Forbidden(gettext("Only a GM's account can create a campaign. Ask the host for one."))


def create_empty(user: User, settings: Any, key: str | None = None) -> tuple[CampaignStore, Member]:
    """An empty campaign, and its GM."""
    validate(Settings, settings)
    store = CampaignStore(Campaign(id=key or new_id()))
    patch_settings(store, settings)
    gm = store.campaign.members.create(user=user, name=user.username[:100], role=Role.GM, is_founder=True)
    return store, gm


@transaction.atomic
def create(user: User, settings: Any, *, demo: bool = False, key: str | None = None) -> Member:
    """Returns the seat of its GM. Given a `key` for its id, it is made only once."""
    require_runs_games(user)
    if key:
        User.objects.select_for_update(no_key=True).get(pk=user.pk)  # so that a twin sent at the same moment waits
        if made := user.seats.filter(campaign=key).first():
            return made
    store, gm = create_empty(user, settings, key)
    table: Table[Any] = Table(store, gm.person, registry.TABLE)
    table.say(OPENED(name=gm.person))
    run_hooks(table, Moment.SETUP, store.campaign.systems)
    follow_options(table, options_followed(CampaignStore(Campaign())))
    if demo:
        for system in store.campaign.systems:
            for ready_made in registry.games()[system].ready_mades.values():
                place(table, ready_made, hidden=ready_made.foe)
        run_hooks(table, Moment.DEMO, store.campaign.systems)
        for system in store.campaign.systems:
            for write in registry.games()[system].demo_scenes:
                prepare(table, system, write())
    commit(store, table, "table.open", undoable=False)
    return gm


@transaction.atomic
def change(member: Member, patch: Any) -> Campaign:
    store, member = locked(member)
    access.require_gm(member.person)
    systems_before, options_before = list(store.campaign.systems), options_followed(store)
    if changes := patch_settings(store, patch):
        table: Table[Any] = Table(store, member.person, registry.TABLE)
        run_hooks(table, Moment.SETUP, [system for system in store.campaign.systems if system not in systems_before])
        follow_options(table, options_before)
        commit(store, table, "table.configure", campaign_changes=changes)
    return store.campaign


@transaction.atomic
def delete(member: Member) -> None:
    store, member = locked(member)
    if not member.is_founder:
        raise Forbidden(gettext("Only the GM who created the campaign can delete it."))
    ring(store.campaign.id, "gone")
    store.campaign.delete()
