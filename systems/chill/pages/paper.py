"""What a printed sheet says beside each box, since on paper nothing works out the loss and the penalty."""

from functools import partial

from django.utils.translation import gettext as _

from systems.chill.options import Options
from systems.chill.rules.harm.injuries import INJURIES, Injury
from systems.chill.rules.harm.traumas import TRAUMAS, Trauma
from systems.chill.sheets.character import Character
from systems.resolver import hint


def injury_box(injury: Injury, options: Options) -> str:
    if injury is Injury.LETHAL:
        return str(injury.label)
    harm, words = INJURIES.harm(injury, options), _("{box}: stamina −{loss}, body tests −{penalty}")
    return words.format(box=injury.label, loss=harm.loss, penalty=harm.penalty)


def trauma_box(trauma: Trauma, options: Options) -> str:
    harm, words = TRAUMAS.harm(trauma, options), _("{box}: willpower −{loss}, mind tests −{penalty}")
    return words.format(box=trauma.label, loss=harm.loss, penalty=harm.penalty)


hint(Character, "injuries", reworded=lambda options: {"on_paper": partial(injury_box, options=options)})
hint(Character, "traumas", reworded=lambda options: {"on_paper": partial(trauma_box, options=options)})
