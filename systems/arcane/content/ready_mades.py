"""Ready-made characters for the players."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.arcane.rules.traits.characteristics import Characteristic
from systems.arcane.rules.traits.skills import Starter
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.rows import Arcanum, Characteristics, Reputation
from systems.arcane.sheets.skills import starter_skill
from systems.arcane.system import resolver


def rated(*ratings: int) -> Characteristics:
    """The nine characteristics, from ratings in the sheet's order."""
    return Characteristics(**{each.value: rating for each, rating in zip(Characteristic, ratings, strict=True)})


@resolver.ready_made(_("Ysolde Ferrant"), _("A bridge warden who has never let anyone fall."), id="warden")
def warden() -> Character:
    return Character(
        concept=gettext("Warden of the high bridges"),
        characteristics=rated(50, 45, 35, 45, 35, 30, 25, 40, 15),
        skills=[
            starter_skill(Starter.WEAPON, 20, gettext("halberd")),
            starter_skill(Starter.ATHLETICS, 15),
            starter_skill(Starter.CLIMBING, 10),
        ],
        reputations=[Reputation(name=gettext("The Bridge Watch"), bonus=10)],
        arcanes=[Arcanum(name=gettext("Bulwark"), applies=gettext("When shielding someone else"))],
        fatigue=12,
        max_fatigue=12,
        possessions=gettext("Halberd, signal horn, twenty paces of rope"),
    )


@resolver.ready_made(_("Corentin Sauge"), _("A lamplighter whose flames have started to answer him."), id="lamplighter")
def lamplighter() -> Character:
    return Character(
        concept=gettext("Lamplighter and self-taught mage"),
        characteristics=rated(20, 25, 35, 35, 35, 30, 45, 40, 50),
        skills=[
            starter_skill(Starter.MAGIC, 15, gettext("lights and shadows")),
            starter_skill(Starter.KNOWLEDGE, 15, "Hautbrume"),
            starter_skill(Starter.DODGING, 5),
        ],
        arcanes=[Arcanum(name=gettext("Head in the clouds"), bonus=-5, always_on=Characteristic.PERCEPTION.value)],
        fatigue=8,
        max_fatigue=8,
        possessions=gettext("Lighting pole, flask of oil, a notebook of dreams"),
    )


@resolver.ready_made(_("Nim Passe-Toits"), _("A rooftop courier who reads every letter she carries."), id="courier")
def courier() -> Character:
    return Character(
        concept=gettext("Rooftop courier"),
        characteristics=rated(25, 30, 50, 45, 40, 35, 35, 25, 25),
        skills=[
            starter_skill(Starter.CLIMBING, 20),
            starter_skill(Starter.DODGING, 10),
            starter_skill(Starter.LOCKPICKING, 10),
            starter_skill(Starter.STEALTH, 15),
            starter_skill(Starter.WEAPON, 5, gettext("dagger")),
        ],
        reputations=[Reputation(name=gettext("The Bridge Watch"), bonus=-10)],
        arcanes=[Arcanum(name=gettext("No fear of heights"), applies=gettext("With a long drop below"))],
        possessions=gettext("Satchel, dagger, a letter that nobody has claimed"),
    )


@resolver.ready_made(
    _("Brother Aldéric"), _("A priest of the Sleepless Lady, who has not dreamt the dream."), id="priest"
)
def priest() -> Character:
    goddess = gettext("The Sleepless Lady")
    return Character(
        concept=gettext("Wandering priest and bonesetter"),
        characteristics=rated(35, 35, 25, 30, 30, 45, 40, 50, 40),
        skills=[
            starter_skill(Starter.MAGIC, 10, gettext("blessings")),
            starter_skill(Starter.MEDICINE, 20),
            starter_skill(Starter.NEGOTIATION, 10),
        ],
        reputations=[Reputation(name=goddess, bonus=15)],
        patron=goddess,
        arcanes=[Arcanum(name=gettext("Unshakeable"), bonus=5, always_on=Characteristic.MENTAL.value)],
        possessions=gettext("Staff, splints, bitter tea"),
    )
