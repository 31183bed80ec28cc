"""The GM holds up a picture, a page or a character, on the players' screens and the shared one."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from pydantic import Field

from campaigns.table.notebook.pages import Page
from campaigns.table.system import resolver
from systems.resolver import (
    EVERYONE,
    GM,
    Audience,
    CharacterSheet,
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Option,
    Refused,
    Sheet,
    Table,
    View,
    Who,
    field,
    listed,
    name_order,
)

SHOW = "table.show"
SHOWS = Message("table.shows", _("The GM shows {name}."))
SHOWS_PICTURE = Message("table.shows_picture", _("The GM shows a picture."))
SHOWN_TO = Message("table.shown_only_to", _("Only for {names}."))
TAKEN_DOWN = Message("table.taken_down", _("The GM takes down what was shown."), place="quiet")
MOST_VIEWERS = 200


@resolver.kind("showing", _("On show"))
class Showing(Sheet):
    """Of a character it holds a copy, so that a face can be shown while its sheet stays hidden."""

    rules_only = True

    handout: Id | None = None
    title: str = ""
    description: str = ""
    picture: Id | None = field(None, picture=True)
    to: list[Id] = Field([], max_length=MOST_VIEWERS)

    def known_to(self) -> Audience:
        return GM | Audience.of(*self.to) if self.to else EVERYONE

    def readers(self) -> Audience:
        return self.known_to()

    def shown_to(self, path: str) -> Audience:
        return GM if path == "to" else self.known_to()


def _showable(view: View[Model], draft: Draft) -> Sequence[Option]:
    return listed(sorted([*view.known(Page), *view.known(CharacterSheet)], key=lambda each: name_order(each.name)))


def _viewers(view: View[Model], draft: Draft) -> Sequence[Option]:
    return listed(sorted((each for each in view.people() if not each.is_gm), key=lambda each: name_order(each.name)))


class ShowParams(Model):
    piece: Id | None = field(None, _("Page or character"), refers_to=Sheet, choices=_showable)
    picture: Id | None = field(
        None, _("Picture"), picture=True, help=_("With a page or a character, it replaces theirs.")
    )
    to: list[Id] = field(
        list,
        _("Only to"),
        help=_("With nobody ticked, everyone sees it, and so does the shared screen."),
        choices=_viewers,
        max_length=MOST_VIEWERS,
    )


@resolver.action(pgettext_lazy("to the players", "Show"), id="show", who=Who.GM, leaves_waiting=True)
def show(table: Table[Model], params: ShowParams) -> None:
    """Put a picture, a page or a character's portrait and description on the screens of `to`, or of everyone.

    A page also joins their notebook. A hidden character stays hidden.
    """
    people, to = {person.id: person for person in table.people()}, list(dict.fromkeys(params.to))
    if not people.keys() >= set(to):
        raise Invalid(gettext("There is no such member."), field="to")
    sheet = table.get(params.piece, Sheet) if params.piece else None
    showing = _showing_of(sheet, params.picture, to)
    if isinstance(sheet, Page):
        _hand_out(sheet, to)
    for earlier in table.all(Showing):
        if not to or (earlier.to and set(earlier.to) <= set(to)):
            table.remove(earlier)
    table.add(showing)
    table.secrecy.show_to(showing.known_to())
    table.secrecy.seal(GM)
    table.say(SHOWS(name=sheet.name) if sheet else SHOWS_PICTURE())
    if to:
        table.say(SHOWN_TO(names=[people[key] for key in to]), to=GM)


def _showing_of(sheet: Sheet | None, picture: str | None, to: list[str]) -> Showing:
    if isinstance(sheet, Page):
        return Showing(handout=sheet.id, picture=picture, to=to)
    if isinstance(sheet, CharacterSheet):
        if not (picture or sheet.picture or sheet.description):
            raise Refused(gettext("{name} has no portrait or description to show yet.").format(name=sheet.name))
        return Showing(title=sheet.name, description=sheet.description, picture=picture or sheet.picture, to=to)
    if sheet or not picture:
        raise Invalid(gettext("Choose a page, a character or a picture."), field="piece")
    return Showing(picture=picture, to=to)


def _hand_out(page: Page, to: list[str]) -> None:
    """Whoever could read it still can."""
    if page.head.hidden or not to:
        page.chosen = to
    elif page.chosen:
        page.chosen = list(dict.fromkeys([*page.chosen, *to]))
    page.head.hidden = False


class TakeDownParams(Model):
    showing: Id | None = field(None, _("On show"), refers_to=Showing)


@resolver.action(_("Take down"), id="take_down", who=Who.GM)
def take_down(table: Table[Model], params: TakeDownParams) -> None:
    """Take one showing off the screens, or all of them. A page stays in the notebook."""
    showings = [table.get(params.showing, Showing)] if params.showing else table.all(Showing)
    if not showings:
        raise Refused(gettext("Nothing is on show."))
    table.secrecy.show_to(Audience.of(*(key for each in showings for key in each.known_to().keys)))
    table.secrecy.seal(GM)
    for showing in showings:
        table.remove(showing)
    table.say(TAKEN_DOWN())
