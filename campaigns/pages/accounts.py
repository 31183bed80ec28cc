"""Accounts: signing up, passwords, API tokens, and the host's controls."""

from __future__ import annotations

from typing import Any, cast

from django import forms
from django.contrib import messages
from django.contrib.auth import login, logout, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm, UserCreationForm
from django.db import transaction
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.models import AccountLink, ApiToken, Installation, User
from campaigns.pages.base import Request, Response, page, signed_in
from campaigns.pages.people import BACKEND, link_context
from campaigns.web.throttling import guessing_limited
from systems.resolver import Forbidden, Missing


class AccountForm(UserCreationForm):  # type: ignore[type-arg]
    """Makes an account, or gives a guest's a name and a password."""

    class Meta:
        model = User
        fields = ("username",)
        help_texts = {"username": _("Letters and digits, with no spaces.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["username"] = ""
        self.fields["password1"].help_text = _("At least 8 characters.")
        self.fields["password2"].help_text = ""
        self.instance.is_guest = False

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if User.namesakes(name) or User.objects.filter(username__iexact=name).exists():  # the latter for guests
            raise self.instance.unique_error_message(User, ["username"])
        return name


class LogInForm(AuthenticationForm):
    def clean_username(self) -> str:
        """The account's own spelling, under which wrong passwords are counted too."""
        name: str = self.cleaned_data["username"]
        account = User.named(name)
        return account.username if account else name


class TokenForm(forms.Form):
    name = forms.CharField(label=_("What it is for"), max_length=100)


@require_http_methods(["GET", "POST"])
@page
@transaction.atomic
def sign_up(request: Request, secret: str | None = None) -> Response:
    """With a link, or with none if the host has opened sign-up. A guest keeps the seats that they have."""
    link, user = _open_link(request, secret), signed_in(request)
    has_account = user is not None and not user.is_guest
    form = None if has_account else AccountForm(request.POST or None, instance=user and User.objects.get(pk=user.pk))
    if request.method == "GET" or (form and not form.is_valid()):
        return render(request, "accounts/sign_up.html", {"form": form, "first": link and link.for_host})
    account = form.save(commit=False) if form else cast(User, user)
    account.runs_games, account.is_host = True, account.is_host or bool(link and link.for_host)
    account.save()
    if link:
        link.delete()
    login(request, account, BACKEND)
    return redirect("home")


def _open_link(request: Request, secret: str | None) -> AccountLink | None:
    if secret is None:
        if not Installation.get().open_sign_up:
            raise Forbidden(gettext("Sign-up is closed here. Ask the host for a link."))
        return None
    with guessing_limited(request):
        if link := AccountLink.matching(secret).select_for_update().first():
            return link
        raise Missing(gettext("This link has already been used, or has expired."))


@require_http_methods(["GET", "POST"])
@page
def log_out(request: Request) -> Response:
    """A guest has no password to come back with, so their button leads to a question."""
    user = signed_in(request)
    if request.method == "POST":
        logout(request)
    elif user and user.is_guest:
        return render(request, "accounts/log_out.html", {"seats": user.seats.seated().select_related("campaign")})
    return redirect("home")


def _account_page(request: Request, **context: Any) -> Response:
    user = cast(User, request.user)
    blank = {
        "password_form": _password_form(user, None),
        "token_form": TokenForm(),
        "tokens": user.tokens.order_by("pk"),
        "installation": Installation.get(),
    }
    return render(request, "accounts/account.html", blank | context)


def _password_form(user: User, data: Any) -> Any:
    if user.is_guest:
        form: Any = AccountForm(data, instance=User.objects.get(pk=user.pk))
    else:
        form = PasswordChangeForm(user, data)
        form.fields["new_password1"].help_text = _("At least 8 characters.")
        form.fields["new_password2"].help_text = ""
    for each in form.fields.values():
        each.widget.attrs.pop("autofocus", None)
    return form


@require_safe
@login_required
@page
def account(request: Request) -> Response:
    return _account_page(request)


@require_POST
@login_required
@page
def set_password(request: Request) -> Response:
    form = _password_form(cast(User, request.user), request.POST)
    if not form.is_valid():
        return _account_page(request, password_form=form)
    request.user = form.save()
    update_session_auth_hash(request, request.user)
    messages.success(request, gettext("Your password is set."))
    return redirect("account")


@require_POST
@login_required
@page
def make_token(request: Request) -> Response:
    form = TokenForm(request.POST)
    if not form.is_valid():
        return _account_page(request, token_form=form)
    return _account_page(request, new_token=ApiToken.issue(cast(User, request.user), form.cleaned_data["name"]))


@require_POST
@login_required
@page
def revoke_token(request: Request, token: int) -> Response:
    cast(User, request.user).tokens.filter(pk=token).delete()
    messages.success(request, gettext("The token is revoked."))
    return redirect("account")


@require_POST
@login_required
@page
def host(request: Request) -> Response:
    if not cast(User, request.user).is_host:
        raise Forbidden(gettext("Only the host can do this."))
    if "invite" in request.POST:
        return _account_page(
            request, gm_link=link_context(request, reverse("sign_up_by_link", args=[AccountLink.issue()]))
        )
    Installation(pk=1, open_sign_up=request.POST.get("sign_up") == "open").save()
    return redirect("account")
