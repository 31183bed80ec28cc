"""Staking plot points on a change to the story, which the GM accepts or refunds."""

from functools import partial

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.costs import spend_points
from systems.cortex.actions.params import ActorParams, points_field
from systems.cortex.actions.waiting import begin
from systems.cortex.options import Options
from systems.cortex.rules.plot_points import Scale, points_gained, scale_of
from systems.cortex.sheets.character import Character
from systems.cortex.system import resolver
from systems.resolver import (
    Choice,
    Decision,
    Id,
    Invalid,
    Line,
    Message,
    Model,
    ShortText,
    Table,
    Waiting,
    Who,
    field,
    piece,
)

PROPOSES = Message(
    "cortex.proposes",
    lambda n: ngettext(
        "{name} stakes {count} plot point on the story ({scale}): “{wish}”",
        "{name} stakes {count} plot points on the story ({scale}): “{wish}”",
        n,
    ),
    place="standing",
)
ACCEPT = Message("cortex.accept", _("Accept"))
AMEND = Message("cortex.amend", _("Grant something less…"))
ACCEPTED = Message("cortex.accepted", _("The story bends for {name} ({scale}): “{wish}”"), place="told")
REFUNDED = Message("cortex.refunded", _("The story stays as it is, and {name} gets the points back."), place="told")


class StoryEditResult(Model):
    scale: Scale = field(public=True)
    accepted: bool | None = field(public=True)


@resolver.kind("story_edit", _("Change to the story"))
class StoryEdit(Waiting):
    cancel_label = ""

    wish: str = ""
    points: int = 0
    accepted: bool | None = None

    def author(self, table: Table[Options]) -> Character:
        return table.get(self.about[0], Character)

    def proposal(self, table: Table[Options]) -> Line:
        return PROPOSES(
            name=self.author(table), count=self.points, scale=scale_of(self.points, table.options), wish=self.wish
        )

    def decisions(self, table: Table[Options]) -> list[Decision]:
        accept = partial(Choice, action="cortex.accept_edit", params={"roll": self.id})
        choices = [] if self.accepted else [accept(ACCEPT()), accept(AMEND(), dialog=True)]
        return [Decision("judge", None, self.proposal(table), choices, _("Refuse and refund"), essential=True)]

    def standing(self, table: Table[Options]) -> StoryEditResult:
        return StoryEditResult(scale=scale_of(self.points, table.options), accepted=self.accepted)

    def settle(self, table: Table[Options]) -> StoryEditResult:
        character = self.author(table)
        if self.accepted:
            table.say(ACCEPTED(name=character, scale=scale_of(self.points, table.options), wish=self.wish))
        else:
            self.accepted = False
            character.plot_points += points_gained(character.plot_points, self.points, table.options)
            table.say(REFUNDED(name=character))
        return self.standing(table)


class EditStoryParams(ActorParams):
    wish: ShortText = field(..., _("What you would like"), lines=3, public=True)
    points: int = points_field(public=True)


@resolver.action(_("Change the story"), id="edit_story", result=StoryEditResult, leaves_waiting=True)
def edit_story(table: Table[Options], params: EditStoryParams) -> Model:
    """Stake plot points on a change to the story. The GM accepts it, or refunds them with `keep`."""
    character = table.get(params.actor, Character)
    if not params.wish.strip():
        raise Invalid(gettext("This is required."), field="wish")
    spend_points(character, params.points)
    edit = StoryEdit(wish=params.wish.strip(), points=params.points, about=[character.id])
    table.say(edit.proposal(table))
    return begin(table, edit, character)


class AcceptEditParams(Model):
    roll: Id = piece(StoryEdit, _("Change to the story"))
    granted: ShortText = field(
        "", _("What the points buy"), help=_("Leave it blank to grant the wish as it stands."), lines=3
    )


@resolver.action(_("Accept the change"), id="accept_edit", who=Who.GM, result=StoryEditResult)
def accept_edit(table: Table[Options], params: AcceptEditParams) -> Model:
    """Accept a change to the story, whole or cut down to what was paid."""
    edit = table.get(params.roll, StoryEdit)
    edit.accepted, edit.wish = True, params.granted.strip() or edit.wish
    return edit.proceed(table)
