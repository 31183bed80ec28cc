"""Ready-made characters, stock foes, and the foe made from a name and one level."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.character import Character
from systems.arcane.characteristics import Band, Characteristic, Characteristics
from systems.arcane.sheet_parts import Arcanum, Reputation
from systems.arcane.skills import Skill, Starter, Use
from systems.arcane.system import Options, resolver
from systems.resolver import Message, Model, Moment, Name, Option, Table, Who, field

OPENING = Message(
    "arcane.demo_opening",
    _("For nine nights, all Hautbrume has dreamt of a door in the cliff. This morning, the door is there."),
)


def _ratings(*ratings: int) -> Characteristics:
    return Characteristics(**{each.value: rating for each, rating in zip(Characteristic, ratings, strict=True)})


@resolver.ready_made(_("Ysolde Ferrant"), _("A bridge warden who has never let anyone fall."), id="warden")
def warden() -> Character:
    return Character(
        concept=gettext("Warden of the high bridges"),
        characteristics=_ratings(50, 45, 35, 45, 35, 30, 25, 40, 15),
        skills=[
            Starter.WEAPON.learnt(20, gettext("halberd")),
            Starter.ATHLETICS.learnt(15),
            Starter.CLIMBING.learnt(10),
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
        characteristics=_ratings(20, 25, 35, 35, 35, 30, 45, 40, 50),
        skills=[
            Starter.MAGIC.learnt(15, gettext("lights and shadows")),
            Starter.KNOWLEDGE.learnt(15, "Hautbrume"),
            Starter.DODGING.learnt(5),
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
        characteristics=_ratings(25, 30, 50, 45, 40, 35, 35, 25, 25),
        skills=[
            Starter.CLIMBING.learnt(20),
            Starter.DODGING.learnt(10),
            Starter.LOCKPICKING.learnt(10),
            Starter.STEALTH.learnt(15),
            Starter.WEAPON.learnt(5, gettext("dagger")),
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
        characteristics=_ratings(35, 35, 25, 30, 30, 45, 40, 50, 40),
        skills=[
            Starter.MAGIC.learnt(10, gettext("blessings")),
            Starter.MEDICINE.learnt(20),
            Starter.NEGOTIATION.learnt(10),
        ],
        reputations=[Reputation(name=goddess, bonus=15)],
        patron=goddess,
        arcanes=[Arcanum(name=gettext("Unshakeable"), bonus=5, always_on=Characteristic.MENTAL.value)],
        possessions=gettext("Staff, splints, bitter tea"),
    )


def _foe(characteristics: Characteristics, *skills: Skill, dream_points: int = 0) -> Character:
    return Character(
        characteristics=characteristics, skills=list(skills), dream_points=dream_points, max_dream_points=dream_points
    )


@resolver.ready_made(_("Toll bandit"), _("Charges for a road that is not his."), id="bandit", foe=True)
def bandit() -> Character:
    ratings = _ratings(40, 35, 30, 35, 30, 25, 20, 25, 10)
    return _foe(ratings, Starter.WEAPON.learnt(10, gettext("cudgel")), Starter.INTIMIDATION.learnt(10))


@resolver.ready_made(_("Mist lynx"), _("You only ever see where it was."), id="lynx", foe=True)
def lynx() -> Character:
    claws = Skill(name=gettext("Claws"), characteristic=Characteristic.AGILITY, bonus=5, use=Use.MELEE)
    return _foe(_ratings(35, 30, 50, 20, 55, 25, 15, 30, 35), claws, Starter.DODGING.learnt(10))


@resolver.ready_made(_("The Doorkeeper"), _("A nightmare that would like to stay."), id="doorkeeper", foe=True)
def doorkeeper() -> Character:
    skills = Starter.MAGIC.learnt(20, gettext("nightmares")), Starter.BRAWLING.learnt(10)
    return _foe(_ratings(55, 60, 25, 35, 45, 50, 45, 55, 60), *skills, dream_points=2)


@resolver.on(Moment.DEMO)
def set_the_scene(table: Table[Options]) -> None:
    table.say(OPENING())


LEVELS = [Option(level, Band.of(level).label) for level in (20, 30, 40, 50)]


class QuickFoeParams(Model):
    name: Name = field(..., _("Name"))
    level: int = field(30, pgettext_lazy("arcane", "Level"), ge=0, le=100, chips=LEVELS)
    hidden: bool = field(False, _("Hidden from the players"))


class QuickFoe(Model):
    piece: str


@resolver.action(_("Quick foe"), id="quick_foe", who=Who.GM, by_hand=True)
def quick_foe(table: Table[Options], params: QuickFoeParams) -> QuickFoe:
    """Add an NPC whose nine characteristics stand at one level, with no skill and no Dream point."""
    foe = _foe(_ratings(*[params.level] * len(Characteristic)))
    return QuickFoe(piece=table.add(foe, params.name, hidden=params.hidden).id)
