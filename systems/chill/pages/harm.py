"""The two tracks of a sheet, as its template draws them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.chill.rules.harm.injuries import INJURIES, Injury
from systems.chill.rules.harm.tracks import Level, Track
from systems.chill.rules.harm.traumas import TRAUMAS, Trauma
from systems.chill.sheets.character import Character
from systems.resolver import Person, Text, Word

INJURY_BOX_LABELS = {
    Injury.MINOR: pgettext_lazy("injury", "Minor"),
    Injury.SERIOUS: pgettext_lazy("injury", "Serious"),
    Injury.MAJOR: pgettext_lazy("injury", "Major"),
    Injury.CRITICAL: pgettext_lazy("injury", "Critical"),
    Injury.LETHAL: pgettext_lazy("injury", "Lethal"),
}
TRAUMA_BOX_LABELS = {
    Trauma.MINOR: pgettext_lazy("trauma", "Minor"),
    Trauma.SERIOUS: pgettext_lazy("trauma", "Serious"),
    Trauma.MAJOR: pgettext_lazy("trauma", "Major"),
    Trauma.TRAUMATISED: _("Traumatised"),
}


class Box(NamedTuple):
    level: Word
    short_label: Text
    loss: int
    ticked: bool
    cleared: dict[str, Any]
    """The edit that a tap sends in play, when it is ticked: it gives back the points that a tap took."""


class TrackPanel(NamedTuple):
    boxes: list[Box]
    mildest_loss: int
    """Of the level that has no box, and a button instead."""
    healed: dict[str, Any]
    """The edit that "Heal it all" sends."""
    locked: bool = False
    """Only the GM may clear its boxes, or give back its points."""


def injury_panel(character: Character, viewer: Person) -> TrackPanel:
    return TrackPanel(
        boxes=_boxes(INJURIES, INJURY_BOX_LABELS, character, "injuries", "stamina_lost"),
        mildest_loss=INJURIES.harm(Injury.SUPERFICIAL, character.house_rules).loss,
        healed={"injuries": [], "stamina_lost": 0, "stabilised": False},
        locked=character.health.dying and not viewer.is_gm,
    )


def trauma_panel(character: Character) -> TrackPanel:
    return TrackPanel(
        boxes=_boxes(TRAUMAS, TRAUMA_BOX_LABELS, character, "traumas", "willpower_lost"),
        mildest_loss=TRAUMAS.harm(Trauma.SHAKEN, character.house_rules).loss,
        healed={"traumas": [], "willpower_lost": 0},
    )


def _boxes(track: Track[Level], labels: Mapping[Level, Text], character: Character, boxes: str, lost: str) -> list[Box]:
    """`boxes` and `lost` name the track's two fields on the sheet."""
    ticked, points = getattr(character, boxes), getattr(character, lost)

    def box(level: Level) -> Box:
        loss = track.harm(level, character.house_rules).loss
        cleared = {boxes: [each for each in ticked if each is not level], lost: max(0, points - loss)}
        return Box(level, labels[level], loss, level in ticked, cleared)

    return [box(level) for level in track.boxes]
