"""Showing a page to the players, and revealing one of its secrets."""

from __future__ import annotations

from hashlib import sha256

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.table.notebook.blocks import blocks_of, lines_of
from campaigns.table.notebook.pages import LONGEST_PAGE, Page
from campaigns.table.system import resolver
from systems.resolver import (
    EVERYONE,
    GM,
    Audience,
    Forbidden,
    Id,
    Invalid,
    Message,
    Model,
    Refused,
    Role,
    Table,
    Who,
    actor,
    field,
)
from systems.resolver.values.refusals import Stale

SHARES = Message("table.page_shared", _("{name} shows a page to everyone: {page}."))
SHARES_WITH = Message("table.page_shared_with", _("{name} shows a page to {person}: {page}."))
TAKES_BACK = Message("table.page_taken_back", _("{page} is no longer shown to anyone."), place="quiet")
TAKES_BACK_FROM = Message("table.page_taken_back_from", _("{page} is no longer shown to {person}."), place="quiet")
REVEALS = Message("table.secret_revealed", _("There is something new to read in {page}."))


class ShareParams(Model):
    page: Id = actor(Page, _("Page"))
    member: Id | None = field(None, help=_("Left out, everyone."))
    shown: bool = field(True, help=_("False takes it back."))


def show_to(page: Page, members: list[str] | None) -> None:
    """With None, to everyone. Shown to nobody, the GM's is hidden, and a player's is shown only to them."""
    page.head.hidden = members == [] and not page.owner
    page.chosen = list(dict.fromkeys(members or ([page.owner] if members == [] and page.owner else [])))


def audience_of(page: Page) -> list[str] | None:
    """The members who are shown it besides its controllers, or None for everyone."""
    return (
        None
        if page.known_to() == EVERYONE
        else []
        if page.head.hidden
        else [each for each in page.chosen if each != page.owner]
    )


@resolver.action(_("Show the page"), id="share_page")
def share_page(table: Table[Model], params: ShareParams) -> None:
    """Show a page to one more member or to everyone, or take it back. Changes for different members all count."""
    page = table.get(params.page, Page)
    person = next((each for each in table.people() if each.id == params.member), None)
    if params.member and person is None:
        raise Invalid(gettext("There is no such player."), field="member")
    if page.head.hidden and not table.caller.is_gm:
        raise Forbidden(gettext("Only the GM can set this."))
    before = page.known_to()
    if person is None:
        show_to(page, None if params.shown else [])
    elif (person in before) != params.shown:
        others = [each.id for each in table.people() if each.role is not Role.GM and each.id != page.owner]
        chosen = others if (now := audience_of(page)) is None else now
        show_to(page, [*chosen, person.id] if params.shown else [each for each in chosen if each != person.id])
    if page.known_to() == before:
        raise Stale(gettext("This has changed since you last saw it, so nothing was done."))
    told = (Audience.of(person.id) if person else EVERYONE) if params.shown else Audience()
    table.secrecy.show_to(page.controllers() | told)
    messages = (SHARES_WITH, TAKES_BACK_FROM) if person else (SHARES, TAKES_BACK)
    table.say(messages[not params.shown](name=table.caller, page=page, person=person))


def mark_of(paragraph: str) -> str:
    """Tells a paragraph from the others, wherever it is by now."""
    return sha256(paragraph.encode()).hexdigest()[:12]


class RevealParams(Model):
    page: Id = actor(Page, _("Page"))
    paragraph: int = field(0, ge=0, help=_("Its place among the secrets, from 0. Each item of a list counts as one."))
    mark: Id | None = field(None, help=_("Given, it finds the paragraph that a page showed, wherever it is by now."))


@resolver.action(_("Reveal"), id="reveal_secret", who=Who.GM)
def reveal_secret(table: Table[Model], params: RevealParams) -> None:
    """Move one paragraph of a page's `secrets` to the end of its `text`."""
    page = table.get(params.page, Page)
    blocks = blocks_of(page.secrets, items_apart=True)
    wanted = (
        (each for each in blocks if mark_of(each.text) == params.mark)
        if params.mark
        else iter(blocks[params.paragraph :])
    )
    if (block := next(wanted, None)) is None:
        raise Stale(gettext("This has changed since you last saw it, so nothing was done."))
    text = "\n\n".join(filter(None, [page.text.rstrip(), block.text]))
    if len(text) > LONGEST_PAGE:
        raise Refused(gettext("Use at most {limit} characters.").format(limit=LONGEST_PAGE))
    lines = lines_of(page.secrets)
    before, after = ("\n".join(part).strip("\n") for part in (lines[: block.start], lines[block.end :]))
    page.text, page.secrets = text, "\n\n".join(filter(None, [before, after]))
    table.secrecy.seal(GM)
    table.say(REVEALS(page=page))
