"""The gallery's examples that suit any game."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.table.system import resolver


@resolver.example("gauge", _("Luck"), id="luck")
def luck() -> dict[str, Any]:
    return {"who": "players", "start": "3", "most": "5"}


@resolver.example("trigger", _("Previously…"), id="recap")
def recap() -> dict[str, Any]:
    text = gettext("One of the players tells what happened last time.")
    return {"on": "game_night", "effects": [{"do": "say", "text": text}]}


@resolver.example("written_rule", _("Cocked dice"), id="cocked_dice")
def cocked_dice() -> dict[str, Any]:
    return {"text": gettext("A die that lands askew, or off the table, is rolled again."), "actions": ["table.roll"]}
