"""Changing the game: in the builder, through the options or from a file. Sheets and house rules follow."""

from collections.abc import Iterator

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.homebrew.actions.drafts import Revision, digest, revise, whole
from systems.homebrew.options import Game
from systems.homebrew.rules.renaming import Row, as_draft, new_names, rename_gauge
from systems.homebrew.rules.traits import traits_of
from systems.homebrew.sheets.builder import Builder, DraftGame
from systems.homebrew.sheets.characters import Character
from systems.homebrew.system import resolver
from systems.resolver import (
    GM,
    Invalid,
    Line,
    Message,
    Model,
    Moment,
    NewNames,
    Refused,
    Table,
    Who,
    field,
    find_named,
    fold,
    follow_names,
    validate,
)

CHANGES = Message("homebrew.changes", _("The rules of {title} have changed."), place="told")
CHANGES_UNTITLED = Message("homebrew.changes_untitled", _("The rules of the game have changed."), place="told")
RENAMED = Message("homebrew.renamed", _("{old} is now called {new}."), place="working")
ADDED = Message("homebrew.added", _("Added: {names}."), place="working")
REMOVED = Message("homebrew.removed", _("Removed: {names}."), place="working")
KEPT = Message(
    "homebrew.draft_kept", _("A draft of the game is kept. Play goes on with the last good version."), place="quiet"
)
DISCARDED = Message("homebrew.draft_discarded", _("The draft of the game is discarded."), place="quiet")
OVERTAKEN = Message(
    "homebrew.overtaken", _("The game in play has changed since this draft was begun. The draft will replace it.")
)
WILL_LOSE = Message("homebrew.will_lose", _("What the sheets have in {names} will be lost."))


@resolver.on(Moment.SETUP)
def add_the_builder(table: Table[Game]) -> None:
    if not table.one(Builder):
        table.add(Builder())


def builder_of(table: Table[Game]) -> Builder:
    """An imported campaign may lack it."""
    return table.one(Builder) or table.add(Builder())


def put_into_play(table: Table[Game], before: Game, revision: Revision) -> None:
    table.set_options(revision.game)
    _carry_traits(table, before, revision)
    draft = revision.draft
    names = NewNames(
        figures=new_names([*draft["traits"], *draft["values"]]),
        traits=new_names(draft["rolls"]),
        outcomes=new_names([row for roll in draft["rolls"] for row in roll["outcomes"]]),
        facts=new_names([row for roll in draft["rolls"] for row in roll["steps"]]),
    )
    follow_names(table, Character, names)
    for line in _news(before, revision.game, {**names.figures, **names.traits}):
        table.say(line)


def _carry_traits(table: Table[Game], before: Game, revision: Revision) -> None:
    """A trait that is new is at its start on every sheet, and one whose bounds have moved is brought within them."""
    formerly = {
        trait.name: row["was"] for trait, row in zip(revision.game.traits, revision.draft["traits"], strict=True)
    }
    kept = {fold(name) for pair in formerly.items() for name in pair if name}
    characters = table.all(Character)
    gone = (trait for trait in before.traits if fold(trait.name) not in kept)
    if lost := [
        each.name for each in gone if any(sheet.traits.get(each.name, each.start) != each.start for sheet in characters)
    ]:
        table.warn(WILL_LOSE(names=lost))
    for character in characters:
        old = character.traits
        unclaimed = {name: value for name, value in old.items() if name not in formerly.values()}
        carried = {name: old[was] for name, was in formerly.items() if was in old}
        character.traits = traits_of(revision.game, unclaimed | carried)


def _news(before: Game, game: Game, renamed: dict[str, str]) -> Iterator[Line]:
    yield CHANGES(title=game.title) if game.title else CHANGES_UNTITLED()
    old, new = ([row for rows in (each.traits, each.values, each.rolls) for row in rows] for each in (before, game))
    yield from (RENAMED(old=row.name, new=renamed[fold(row.name)]) for row in old if fold(row.name) in renamed)
    if added := [row.name for row in new if not find_named(old, row.name) and row.name not in renamed.values()]:
        yield ADDED(names=added)
    if removed := [row.name for row in old if not find_named(new, row.name) and fold(row.name) not in renamed]:
        yield REMOVED(names=removed)


@resolver.follow_options
def follow_the_options(table: Table[Game], before: Game) -> None:
    revision = revise(table, before, whole(as_draft(table.options, before)))
    if revision.faults:
        raise Invalid.of({path: [why] for path, why in revision.faults.items()})
    put_into_play(table, before, revision)


@resolver.follow_gauge
def follow_a_gauge(table: Table[Game], old: str, new: str) -> None:
    game, builder = table.options.model_dump(mode="json"), builder_of(table)
    rename_gauge(game, old, new)
    try:
        renamed = validate(Game, game)
    except Invalid:
        raise Invalid(gettext("The game's formulas could not take this name."), field="name") from None
    if builder.draft:
        draft = builder.draft.model_dump(mode="json")
        rename_gauge(draft, old, new)
        up_to_date = {"based_on": digest(renamed)} if draft["based_on"] == digest(table.options) else {}
        builder.draft = validate(DraftGame, draft | up_to_date)
    if renamed != table.options:
        table.set_options(renamed)


class SaveParams(Model):
    game: DraftGame = field(..., help=_("The definition. A row's `was` is its name in the game in play."))
    draft_only: bool = field(False, help=_("Keep it as a draft, even if it is sound."))


class Saved(Model):
    in_play: bool
    faults: dict[str, str] = field(dict, help=_("By the path of their field."))


def save(table: Table[Game], draft: Row, *, draft_only: bool = False) -> Saved:
    builder, before = builder_of(table), table.options
    revision = revise(table, before, draft)
    if revision.faults or draft_only:
        builder.draft = validate(DraftGame, revision.draft)
        table.secrecy.narrow_to(GM)
        table.say(KEPT())
        return Saved(in_play=False, faults=revision.faults)
    if draft["based_on"] not in (None, digest(before)) and revision.game != before:
        table.warn(OVERTAKEN())
    builder.draft = None
    if revision.game == before:
        table.secrecy.narrow_to(GM)
    else:
        put_into_play(table, before, revision)
    return Saved(in_play=True)


@resolver.action(_("Save the game"), id="save_game", who=Who.GM)
def save_game(table: Table[Game], params: SaveParams) -> Saved:
    """Put a definition into play. If it has faults, it is kept as a draft, and play goes on with the last good one."""
    return save(table, params.game.model_dump(mode="json"), draft_only=params.draft_only)


@resolver.action(_("Discard the draft"), id="discard_draft", who=Who.GM)
def discard_draft(table: Table[Game], params: Model) -> None:
    """Go back to the game in play."""
    builder = builder_of(table)
    if builder.draft is None:
        raise Refused(gettext("There is no draft."))
    builder.draft = None
    table.secrecy.narrow_to(GM)
    table.say(DISCARDED())
