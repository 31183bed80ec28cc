"""Tablée on a phone's home screen: its manifest, and a way in for an app that has no address bar."""

import re

from django import forms
from django.http import JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_safe

from campaigns.pages.base import Request, Response, page
from campaigns.web.converters import Key

ICONS = [("icon-192.png", 192, "any"), ("icon-512.png", 512, "any"), ("maskable-512.png", 512, "maskable")]


@require_safe
def manifest(request: Request) -> Response:
    home = reverse("home")
    described = {
        "id": home,
        "name": "Tablée",
        "short_name": "Tablée",
        "description": gettext("Sheets on your phones, dice for everyone to see, and rules that do their own sums."),
        "start_url": home,
        "scope": home,
        # A standalone app on iOS has cookies of its own, and so no seat. Android's shares the browser's, and only
        # Android reads the override.
        "display": "browser",
        "display_override": ["standalone"],
        "background_color": "#f3eee4",
        "theme_color": "#fffdf8",
        "icons": [
            {"src": static(f"icons/{name}"), "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
            for name, side, purpose in ICONS
        ],
    }
    return JsonResponse(described, content_type="application/manifest+json")


class LinkForm(forms.Form):
    link = forms.CharField(label=_("The link that your GM sent"), max_length=1000)

    def clean_link(self) -> str:
        """Only its key is kept, so it leads to this server whichever address it was made for."""
        found = re.search(rf"/(join|back)/({Key.regex})", self.cleaned_data["link"])
        if not found:
            raise forms.ValidationError(gettext("This is not an invitation or a personal link. Paste the whole link."))
        return reverse("join" if found[1] == "join" else "reclaim", args=[found[2]])


@require_http_methods(["GET", "HEAD", "POST"])
@page
def paste_link(request: Request) -> Response:
    form = LinkForm(request.POST or None)
    if form.is_valid():
        return redirect(form.cleaned_data["link"])
    return render(request, "accounts/paste_link.html", {"form": form})
