"""The front page: one's campaigns, a new one, and the demos."""

from typing import Any

from django import forms
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST

from campaigns import configuration
from campaigns.models import Installation, User
from campaigns.pages.base import Request, Response, page, signed_in
from systems.resolver import Missing, fold, registry


class CampaignForm(forms.Form):
    name = forms.CharField(label=_("Name of the campaign"), max_length=100)
    systems = forms.MultipleChoiceField(
        label=_("Rule systems"), choices=configuration.installed_systems, widget=forms.CheckboxSelectMultiple
    )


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
        return redirect(configuration.create(user, form.cleaned_data).campaign)
    seats = sorted(user.seats.seated().select_related("campaign"), key=lambda seat: fold(seat.campaign.name))
    tables = [(seat, [games[key] for key in seat.campaign.systems if key in games]) for seat in seats]
    return render(request, "home.html", context | {"tables": tables, "form": form})


@require_POST
@page
def demo(request: Request, system: str) -> Response:
    user = signed_in(request)
    if user is None or system not in registry.games():
        raise Missing
    name = gettext("{system}: demo").format(system=registry.games()[system].name)
    return redirect(configuration.create(user, {"name": name, "systems": [system]}, demo=True).campaign)
