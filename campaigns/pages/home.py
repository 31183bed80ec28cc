"""The front page: one's campaigns, a new one, and the demos."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django import forms
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.drawing.awaited import at_seats
from campaigns.models import Installation, Member, User
from campaigns.pages.base import Request, Response, page, signed_in
from campaigns.setup import configuration
from campaigns.table.settings import installed_systems
from campaigns.web.resending import id_of_sending
from systems.resolver import CharacterSheet, Missing, Resolver, fold, name_order, registry, translated
from systems.resolver.stock import played_in


class CampaignForm(forms.Form):
    name = forms.CharField(label=_("Name of the campaign"), max_length=100)
    systems = forms.MultipleChoiceField(
        label=_("Rule systems"), choices=installed_systems, widget=forms.CheckboxSelectMultiple
    )


@dataclass(frozen=True)
class TableCard:
    seat: Member
    games: list[Resolver[Any]]
    characters: list[tuple[str, str]]
    """Each one's id and name."""
    played: datetime
    imported: bool
    number: int
    """Among this person's campaigns of the same name, the oldest first."""
    waiting: int


def tables_of(user: User) -> list[TableCard]:
    """The last played first."""
    cards, namesakes = [], Counter[str]()
    seats = list(user.seats.seated().select_related("campaign").order_by("campaign__created"))
    awaited = at_seats(seats)
    for seat in seats:
        namesakes[fold(seat.campaign.name)] += 1
        cards.append(_card(seat, namesakes[fold(seat.campaign.name)], len(awaited[seat.campaign_id])))
    return sorted(cards, key=lambda card: card.played, reverse=True)


def _card(seat: Member, number: int, waiting: int) -> TableCard:
    times = seat.campaign.events.order_by("seq").values_list("at", flat=True)
    first, played = times.first(), times.last() or seat.campaign.created
    imported = first is None or first < seat.campaign.created  # its log is older than it is
    games = [registry.games()[key] for key in seat.campaign.systems if key in registry.games()]
    kinds = registry.kinds_like(CharacterSheet, [game.id for game in games])
    own = seat.campaign.pieces.filter(kind__in=kinds, owner=seat.key, deleted=False).only("key", "name", "campaign")
    with played_in(seat.campaign.languages):
        characters = sorted(((each.key, translated(each.name)) for each in own), key=lambda each: name_order(each[1]))
    return TableCard(seat, games, characters, played, imported, number, waiting)


@require_http_methods(["GET", "HEAD", "POST"])
@page
def home(request: Request) -> Response:
    user, games = signed_in(request), registry.games()
    context: dict[str, Any] = {"games": games.values()}
    if user is None:
        set_up = User.objects.filter(is_host=True).exists()
        return render(request, "welcome.html", context | {"set_up": set_up, "installation": Installation.get()})
    form = CampaignForm(request.POST or None, initial={"systems": list(games) if len(games) == 1 else []})
    if form.is_valid():
        key = id_of_sending(request, user.pk, form.cleaned_data)
        return redirect(configuration.create(user, form.cleaned_data, key=key).campaign)
    return render(request, "home.html", context | {"tables": tables_of(user), "form": form})


@require_POST
@page
def demo(request: Request, system: str) -> Response:
    user = signed_in(request)
    if user is None or system not in registry.games():
        raise Missing
    name = gettext("{system}: demo").format(system=registry.games()[system].name)
    key = id_of_sending(request, user.pk)
    return redirect(configuration.create(user, {"name": name, "systems": [system]}, demo=True, key=key).campaign)
