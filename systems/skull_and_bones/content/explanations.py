"""A line of our own on each term that a newcomer chooses, for the steps and for a sheet that is being edited."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Text, Word
from systems.skull_and_bones.rules.mentors import Mentor
from systems.skull_and_bones.rules.traits import Attribute, Colour, Vice, Virtue

ATTRIBUTES: dict[Attribute, Text] = {
    Attribute.ACTIVE: _("Your body, when you move first: strike, shoot, run, climb."),
    Attribute.REACTIVE: _("Your body, when it answers: dodge, keep your footing, land well."),
    Attribute.MENTAL: _("Your head and senses: spot a wire, read a map, dress a wound."),
    Attribute.SOCIAL: _("Your way with people: give an order, lie to a sentry, comfort."),
}
LEANINGS: dict[Word, Text] = {
    Virtue.FAITH: _("You trust in something greater: you pray under the shells."),
    Virtue.HOPE: _("You expect a way out: you keep digging for survivors."),
    Virtue.CHARITY: _("Others come first: you give away your last ration."),
    Virtue.JUSTICE: _("To each their due: you speak up for a deserter."),
    Virtue.PRUDENCE: _("You think ahead: you find the exit before you go in."),
    Virtue.FORTITUDE: _("Fear and pain do not move you: you hold the line."),
    Virtue.TEMPERANCE: _("You master yourself: you hold your fire, and your tongue."),
    Vice.SLOTH: _("You spare yourself: a short cut, a chore left to others."),
    Vice.PRIDE: _("You know best: you turn down help, and take any dare."),
    Vice.GLUTTONY: _("You never have enough: one more bottle, one more thrill."),
    Vice.LUST: _("Desire leads you: you seduce, whatever comes of it."),
    Vice.AVARICE: _("What is yours stays yours: coins, cartridges, secrets."),
    Vice.WRATH: _("You boil over: you answer an insult with your fist."),
    Vice.ENVY: _("You want what others have: their medal, their luck."),
}
MENTORS: dict[Mentor, Text] = {
    Mentor.DOG: _("For those who stand firm, and drive demons back."),
    Mentor.BAKER: _("For avengers, who call spirits to their side."),
    Mentor.KING: _("For people of their word, whose word works wonders."),
    Mentor.SUGAR: _("For stubborn seekers, who see what is hidden."),
    Mentor.ABLE: _("For protectors, who draw on an inner calm."),
}
ANIMUS: dict[Colour, Text] = {
    Colour.WHITE: _("Inner strength, spent through virtues on dice, rerolls and powers."),
    Colour.BLACK: _("Its dark twin, spent through vices."),
}
ENDURANCE = _("Extra boxes, which take wounds in place of your attributes.")
