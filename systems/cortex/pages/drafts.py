"""Whose dialog it is, and the choices that depend only on that."""

from collections.abc import Callable, Iterable

from systems.cortex.options import Options
from systems.cortex.sheets.character import Character
from systems.resolver import Draft, Option, View, Waiting, Word, drafted, number_chips


def dialog_character(view: View[Options], draft: Draft) -> Character | None:
    """The dialog's actor or, when it answers a waiting roll, the last character that the roll is about."""
    if draft.get("actor"):
        return drafted(view, draft, Character)
    roll = view.peek(draft.get("roll"), Waiting)
    return view.find(roll.about[-1], Character) if roll else None


def _blank(options: Options) -> Character:
    blank = Character()
    blank.head.options = lambda: options
    return blank


def character_or_blank(view: View[Options], draft: Draft) -> Character:
    """The same, with a new sheet standing in until the dialog names someone."""
    return dialog_character(view, draft) or _blank(view.options)


def point_choices(view: View[Options], draft: Draft) -> list[Option]:
    """Every amount of plot points that the character could spend."""
    character = dialog_character(view, draft)
    return number_chips(*range(1, character.plot_points + 1)) if character else []


def helped_by(text: Callable[[Options], str]) -> Callable[[Options], dict[str, str]]:
    """For `reworded`: a field's help that quotes the table's figures."""
    return lambda options: {"help": text(options)}


def word_choices(words: Iterable[Word]) -> list[Option]:
    return [Option(each.value, each.label) for each in words]
