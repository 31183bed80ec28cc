"""Experience: the GM awards it, a player asks to spend it on a raise, and the GM agrees."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.table.characters.ratings import Rated, find_rated, groups_of, rated_in
from campaigns.table.system import resolver
from systems.resolver import (
    CharacterSheet,
    Choice,
    Decision,
    Id,
    Invalid,
    Line,
    Message,
    Model,
    Name,
    Refused,
    ShortText,
    Table,
    View,
    Waiting,
    Who,
    actor,
    by_name,
    field,
    fold,
    number_chips,
    piece,
)
from systems.resolver.pieces.belongings import LONGEST_HISTORY, MOST_XP, XpEntry
from systems.resolver.pieces.sheets import has_ours

AWARDS = Message("table.awards_xp", _("The GM awards {points} XP to {names}."))
AWARDS_FOR = Message("table.awards_xp_for", _("The GM awards {points} XP to {names}: {reason}"))
RAISE = Message("table.raise", _("{rating}: {before} → {after}, for {price} XP"))
ASKS = Message("table.asks_raise", _("{name} asks to spend experience. {what}."))
AGREE = Message("table.agree_to_raise", _("Agree"))
RAISED = Message("table.raised", _("{name} improves. {what}."))
OUTDATED = Message("table.raise_outdated", _("The raise that {name} asked for no longer fits their sheet."))
DECLINED = Message("table.raise_declined", _("{name} does not get the raise, and keeps the experience."))


def _note(sheet: CharacterSheet, entry: XpEntry) -> None:
    sheet.xp += entry.points
    sheet.xp_history = [*sheet.xp_history, entry][-LONGEST_HISTORY:]


def _party(view: View[Any]) -> list[CharacterSheet]:
    played = view.all(CharacterSheet, owned=True)
    return [each for each in played if has_ours(type(each), "xp") and not (each.is_dead() or each.archived)]


class AwardParams(Model):
    characters: list[Id] = piece(
        CharacterSheet,
        _("For whom"),
        list,
        help=_("Tick nobody to include every player's character."),
        choices=lambda view, draft: by_name(_party(view)),
    )
    points: int = field(..., _("Points"), ge=-10_000, le=10_000, chips=number_chips(1, 2, 3, 5, 10), public=True)
    reason: ShortText = field("", pgettext_lazy("experience", "What for"), public=True)


@resolver.action(_("Award experience"), id="award_xp", who=Who.GM, leaves_waiting=True)
def award_xp(table: Table[Model], params: AwardParams) -> None:
    """Give each character these points. A negative number takes some back, down to none."""
    characters = [table.get(each, CharacterSheet) for each in dict.fromkeys(params.characters)] or _party(table)
    if not params.points:
        raise Invalid(gettext("Give a number other than 0."), field="points")
    if not characters:
        raise Refused(gettext("No player has a character yet."))
    if other := next((each for each in characters if not has_ours(type(each), "xp")), None):
        raise Refused(gettext("The game of {name} counts its own experience.").format(name=other.name))
    for each in characters:
        _note(each, XpEntry(points=max(-each.xp, min(params.points, MOST_XP - each.xp)), reason=params.reason))
    played = [each for each in characters if each.owner and not each.head.hidden]
    told = {"points": f"{params.points:+}".replace("-", "−"), "reason": params.reason}
    message = AWARDS_FOR if params.reason else AWARDS
    if played:
        table.say(message(names=played, **told))
    for each in (each for each in characters if not each.owner or each.head.hidden):
        table.say(message(names=each, **told), to=each.controllers())


class Raise(NamedTuple):
    rated: Rated
    to: int
    price: int

    def worded(self) -> Line:
        before, after = (str(self.rated.shown(value)) for value in (self.rated.value, self.to))
        return RAISE(rating=self.rated.title, before=before, after=after, price=self.price)


def next_raise(rated: Rated) -> Raise | None:
    """None at the top of its scale, or if it cannot be bought."""
    to = rated.stepped(1)
    price = rated.group.price(rated.sheet, rated.rating.key, to) if to > rated.value else None
    return None if price is None else Raise(rated, to, price)


def raises_of(sheet: CharacterSheet) -> Iterator[Raise]:
    every = (rated for group in groups_of(sheet).values() for rated in rated_in(sheet, group))
    return filter(None, map(next_raise, every))


@resolver.kind("raise_request", _("Raise"))
class RaiseRequest(Waiting):
    stands_alone = True
    cancel_label = ""

    actor: str = ""
    group: str = ""
    rating: str = ""
    to: int = 0
    price: int = 0

    def as_asked(self, table: Table[Any]) -> Raise | None:
        """None if the sheet has changed so that it no longer applies, or can no longer be paid for."""
        sheet = table.find(self.actor, CharacterSheet)
        with suppress(Invalid):
            rated = find_rated(sheet, self.group, self.rating) if sheet and sheet.xp >= self.price else None
            return Raise(rated, self.to, self.price) if rated and rated.value < rated.stepped(1) == self.to else None
        return None

    def decisions(self, table: Table[Any]) -> list[Decision]:
        if (asked := self.as_asked(table)) is None:
            return []
        agree = Choice(AGREE(), "table.grant_raise", {"roll": self.id})
        return [
            Decision(
                "raise", None, ASKS(name=asked.rated.sheet, what=asked.worded()), [agree], _("Decline"), essential=True
            )
        ]

    def no_choice_left(self, table: Table[Any]) -> Line:
        return OUTDATED(name=table.load(self.actor))

    def settle(self, table: Table[Any]) -> Model:
        if self.as_asked(table) is None and self.no_choice_left(table) not in table.lines:
            table.say(self.no_choice_left(table))
        table.say(DECLINED(name=table.load(self.actor)))
        return Model()


def asked_by(view: View[Any], sheet: CharacterSheet) -> list[RaiseRequest]:
    return [each for each in view.known(RaiseRequest) if each.actor == sheet.id]


def _grant(table: Table[Model], asked: Raise) -> None:
    line = RAISED(name=asked.rated.sheet, what=asked.worded())
    sheet = asked.rated.put(table, asked.to)
    sheet.budgeted = False
    _note(
        sheet, XpEntry(points=-asked.price, group=asked.rated.group.key, rating=asked.rated.rating.key, value=asked.to)
    )
    table.say(line, to=sheet.readers())


class RaiseParams(Model):
    actor: Id = actor(CharacterSheet, _("Character"))
    group: Name = field(..., help=_("Such as `attributes`."))
    rating: Name = field(..., _("Name"))


def _affordable(view: View[Model], params: RaiseParams) -> Raise:
    """What is already asked for counts as spent."""
    sheet = view.get(params.actor, CharacterSheet)
    rated, earlier = find_rated(sheet, params.group, params.rating), asked_by(view, sheet)
    asked = next_raise(rated) if has_ours(type(sheet), "xp") else None
    if asked is None:
        raise Refused(gettext("{name} can go no further.").format(name=rated.rating.label))
    if any((each.group, fold(each.rating)) == (params.group, fold(rated.rating.key)) for each in earlier):
        raise Refused(gettext("This raise already waits for the GM."))
    if asked.price > (free := sheet.xp - sum(each.price for each in earlier)):
        message = gettext("This takes {price} XP, and {name} has {points} to spend.")
        raise Refused(message.format(price=asked.price, name=sheet.name, points=max(0, free)))
    return asked


def preview_raise(view: View[Model], params: RaiseParams) -> None:
    view.say(_affordable(view, params).worded())


@resolver.action(_("Ask for a raise"), id="ask_raise", preview=preview_raise, leaves_waiting=True)
def ask_raise(table: Table[Model], params: RaiseParams) -> None:
    """Ask the GM to raise a rating by one step, at the table's price. The GM's own is done at once."""
    asked = _affordable(table, params)
    sheet = asked.rated.sheet
    if table.caller.is_gm:
        _grant(table, asked)
        return
    asked.rated.put(table, asked.to)  # refuses now what the GM could not grant
    table.sheets[sheet.id] = sheet
    request = RaiseRequest(
        actor=sheet.id, group=params.group, rating=asked.rated.rating.key, to=asked.to, price=asked.price
    )
    table.secrecy.narrow_to(sheet.controllers())
    table.say(ASKS(name=sheet, what=asked.worded()))
    request.wait(table)


class GrantParams(Model):
    roll: Id = piece(RaiseRequest, _("Raise"))


@resolver.action(_("Agree"), id="grant_raise", who=Who.GM)
def grant_raise(table: Table[Model], params: GrantParams) -> None:
    """Grant a raise, at the price at which it was asked for. `table.keep` declines it."""
    request = table.get(params.roll, RaiseRequest)
    request.require(table, "raise")
    asked = request.as_asked(table)
    assert asked
    table.remove(request)
    table.secrecy.show_to(asked.rated.sheet.readers())
    _grant(table, asked)
