"""Gaining plot points, and spending them on the story."""

from __future__ import annotations

from functools import partial

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import Character
from systems.cortex.dialogs import ActorParams, point_choices
from systems.cortex.pools import spend
from systems.cortex.rolls import Pending
from systems.cortex.system import MAX_PLOT_POINTS, Options, resolver
from systems.resolver import (
    Choice,
    Decision,
    Draft,
    Id,
    Invalid,
    Line,
    Message,
    Model,
    Moment,
    Refused,
    ShortText,
    Table,
    View,
    Who,
    Word,
    field,
    number_chips,
    piece,
)

GAINS = Message(
    "cortex.gains", lambda n: ngettext("{name} gains {count} plot point.", "{name} gains {count} plot points.", n)
)
IS_FULL = Message("cortex.is_full", _("{name} can hold no more plot points."))
PROPOSES = Message(
    "cortex.proposes",
    lambda n: ngettext(
        "{name} stakes {count} plot point on the story ({scale}): “{wish}”",
        "{name} stakes {count} plot points on the story ({scale}): “{wish}”",
        n,
    ),
)
ACCEPT = Message("cortex.accept", _("Accept"))
AMEND = Message("cortex.amend", _("Grant something less…"))
ACCEPTED = Message("cortex.accepted", _("The story bends for {name} ({scale}): “{wish}”"))
REFUNDED = Message("cortex.refunded", _("The story stays as it is, and {name} gets the points back."))

JUDGE = "judge"


class Scale(Word, code="cortex.Scale"):
    INCONSEQUENTIAL = "inconsequential", pgettext_lazy("cortex", "inconsequential change")
    MINOR = "minor", pgettext_lazy("cortex", "minor change")
    SIGNIFICANT = "significant", pgettext_lazy("cortex", "significant change")
    MAJOR = "major", pgettext_lazy("cortex", "major change")


_LEAST_POINTS = {Scale.MAJOR: 11, Scale.SIGNIFICANT: 7, Scale.MINOR: 4, Scale.INCONSEQUENTIAL: 0}


def scale_of(points: int) -> Scale:
    return next(scale for scale, least in _LEAST_POINTS.items() if points >= least)


def _give(table: Table[Options], character: Character, points: int) -> None:
    gained = min(points, MAX_PLOT_POINTS - character.plot_points)
    character.plot_points += gained
    table.say(GAINS(name=character, count=gained) if gained else IS_FULL(name=character), to=character.readers())


@resolver.on(Moment.GAME_NIGHT)
def hand_out(table: Table[Options]) -> None:
    if points := table.options.plot_points_per_night:
        for character in table.all(Character, owned=True):
            _give(table, character, points)


def the_crew(view: View[Options], draft: Draft | None = None) -> list[str]:
    return [each.id for each in view.all(Character, owned=True) if not each.head.hidden]


class AwardParams(Model):
    characters: list[Id] = piece(
        Character, _("To whom"), list, help=_("With none chosen, every player's character."), suggest=the_crew
    )
    points: int = field(
        1,
        pgettext_lazy("cortex", "Plot points"),
        ge=1,
        le=MAX_PLOT_POINTS,
        chips=number_chips(1, 2, 3, 4),
    )


@resolver.action(_("Award plot points"), id="award", who=Who.GM)
def award(table: Table[Options], params: AwardParams) -> None:
    """Give plot points. Nobody holds more than 12."""
    chosen = dict.fromkeys(params.characters or the_crew(table))
    if not chosen:
        raise Refused(gettext("No player has a character yet."))
    for each in chosen:
        _give(table, table.get(each, Character), params.points)


class EditResult(Model):
    scale: Scale = field(public=True)
    accepted: bool | None = field(public=True)


@resolver.kind("story_edit", _("Change to the story"))
class StoryEdit(Pending):
    wish: str = ""
    points: int = 0
    accepted: bool | None = None

    def proposal(self, table: Table[Options]) -> Line:
        return PROPOSES(
            name=table.get(self.about[0], Character), count=self.points, scale=scale_of(self.points), wish=self.wish
        )

    def decisions(self, table: Table[Options]) -> list[Decision]:
        accept = partial(Choice, action="cortex.accept_edit", params={"roll": self.id})
        choices = [] if self.accepted else [accept(ACCEPT()), accept(AMEND(), dialog=True)]
        return [Decision(JUDGE, None, self.proposal(table), choices, _("Refuse and refund"), essential=True)]

    def standing(self, table: Table[Options]) -> EditResult:
        return EditResult(scale=scale_of(self.points), accepted=self.accepted)

    def settle(self, table: Table[Options]) -> EditResult:
        character = table.get(self.about[0], Character)
        if self.accepted:
            table.say(ACCEPTED(name=character, scale=scale_of(self.points), wish=self.wish))
        else:
            self.accepted = False
            character.plot_points = min(MAX_PLOT_POINTS, character.plot_points + self.points)
            table.say(REFUNDED(name=character))
        return self.standing(table)


class EditParams(ActorParams):
    wish: ShortText = field(..., _("What you would like"), lines=3, public=True)
    points: int = field(
        1,
        pgettext_lazy("cortex", "Plot points"),
        help=_("1 to 3: inconsequential. 4 to 6: minor. 7 to 10: significant. 11 or more: major."),
        ge=1,
        le=MAX_PLOT_POINTS,
        choices=point_choices,
        public=True,
    )


@resolver.action(_("Change the story"), id="edit_story", result=EditResult)
def edit_story(table: Table[Options], params: EditParams) -> Model:
    """Stake plot points on a change to the story. The GM accepts it, or refunds them with `keep`."""
    character = table.get(params.actor, Character)
    if not params.wish.strip():
        raise Invalid(gettext("This is required."), field="wish")
    spend(character, params.points)
    edit = StoryEdit(wish=params.wish.strip(), points=params.points, about=[character.id])
    table.say(edit.proposal(table))
    return edit.begin(table, character)


class AcceptParams(Model):
    roll: Id = piece(StoryEdit, _("Change to the story"))
    granted: ShortText = field(
        "", _("What the points buy"), help=_("Leave it blank to grant the wish as it stands."), lines=3
    )


@resolver.action(_("Accept the change"), id="accept_edit", who=Who.GM, result=EditResult)
def accept_edit(table: Table[Options], params: AcceptParams) -> Model:
    """Accept a change to the story, whole or cut down to what was paid."""
    edit = table.get(params.roll, StoryEdit)
    edit.accepted, edit.wish = True, params.granted.strip() or edit.wish
    return edit.proceed(table)
