"""The two tracks of a sheet, as its template draws them."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.chill.rules.harm.injuries import INJURIES, Injury
from systems.chill.rules.harm.tracks import Level, Track
from systems.chill.rules.harm.traumas import TRAUMAS, Trauma
from systems.chill.sheets.character import Character
from systems.resolver import Text, Word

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


class TrackPanel(NamedTuple):
    boxes: list[Box]
    mildest_loss: int
    """Of the level that has no box, and a button instead."""
    healed: dict[str, Any]
    """The edit that "Heal it all" sends."""


def injury_panel(character: Character) -> TrackPanel:
    return TrackPanel(
        boxes=_boxes(INJURIES, character.injuries, INJURY_BOX_LABELS),
        mildest_loss=INJURIES.levels[Injury.SUPERFICIAL].loss,
        healed={"injuries": [], "stamina_lost": 0, "stabilised": False},
    )


def trauma_panel(character: Character) -> TrackPanel:
    return TrackPanel(
        boxes=_boxes(TRAUMAS, character.traumas, TRAUMA_BOX_LABELS),
        mildest_loss=TRAUMAS.levels[Trauma.SHAKEN].loss,
        healed={"traumas": [], "willpower_lost": 0},
    )


def _boxes(track: Track[Level], ticked: Collection[Level], labels: Mapping[Level, Text]) -> list[Box]:
    return [Box(level, labels[level], track.levels[level].loss, level in ticked) for level in track.boxes]
