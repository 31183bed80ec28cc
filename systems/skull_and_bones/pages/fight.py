"""What the board of a fight, and its strip, are drawn from."""

from typing import Any

from systems.resolver import View
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.stances import STANCE_DICE, Deed, Stance
from systems.skull_and_bones.rules.harm.conditions import Condition
from systems.skull_and_bones.sheets.fight import Fight, Stage
from systems.skull_and_bones.system import resolver


@resolver.page(Fight)
def fight_page(fight: Fight, view: View[Options]) -> dict[str, Any]:
    words = {each.value: each for each in (*Condition, *Deed, *Stance)}
    return {"words": words, "stages": list(Stage), "stance_dice": STANCE_DICE, "sides": (True, False)}
