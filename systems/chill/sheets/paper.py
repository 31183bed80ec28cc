"""What a printed sheet says beside each box, since on paper nothing works out the loss and the penalty."""

from django.utils.translation import gettext as _

from systems.chill.rules.harm.injuries import INJURIES, Injury
from systems.chill.rules.harm.traumas import TRAUMAS, Trauma


def injury_box(injury: Injury) -> str:
    harm, words = INJURIES.levels[injury], _("{box}: stamina −{loss}, body tests −{penalty}")
    return words.format(box=injury.label, loss=harm.loss, penalty=harm.penalty) if harm.loss else str(injury.label)


def trauma_box(trauma: Trauma) -> str:
    harm, words = TRAUMAS.levels[trauma], _("{box}: willpower −{loss}, mind tests −{penalty}")
    return words.format(box=trauma.label, loss=harm.loss, penalty=harm.penalty)
