"""What a dialog that is being filled in is about."""

from contextlib import suppress

from systems.arcane.actions.params import MAX_SEQ
from systems.arcane.actions.rolls.past_rolls import PastRoll
from systems.arcane.options import Options
from systems.arcane.sheets.character import Character
from systems.resolver import Draft, Invalid, Missing, Refused, View, drafted


def drafted_character(view: View[Options], draft: Draft) -> Character:
    """Its actor, or a blank character while there is none to read."""
    if character := drafted(view, draft, Character):
        return character
    blank = Character.starting_sheet(view.options)
    blank.head.options = lambda: view.options
    return blank


def drafted_roll(view: View[Options], draft: Draft) -> PastRoll | None:
    """The past test that it follows up, if that can still be done."""
    seq = draft.get("event")
    with suppress(Missing, Invalid, Refused):
        return PastRoll.at(view, seq) if isinstance(seq, int) and 0 < seq <= MAX_SEQ else None
    return None
