"""Ready-made Docteurs, stock foes, the demo, and the foe made from a name and one level."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, Model, Moment, Name, Option, Table, Who, field
from systems.skull_and_bones.character import Character
from systems.skull_and_bones.mentors import Mentor, Rank
from systems.skull_and_bones.sheet_parts import Manoeuvre, Power, Stance
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import (
    Attribute,
    Attributes,
    Nature,
    RatedVice,
    RatedVirtue,
    Score,
    Talent,
    Track,
    Vice,
    Virtue,
)
from systems.skull_and_bones.weapons import Weapon, WeaponType

DEMO_OPENING = Message(
    "skull_and_bones.demo_opening",
    _("Autumn 1915. Hospital train 14 has reached Châlons with every bed made and nobody in them."),
)


def _score(rating: int, virtue: tuple[Virtue, int] | None = None, vice: tuple[Vice, int] | None = None) -> Score:
    return Score(
        rating=rating,
        virtue=RatedVirtue(name=virtue[0], rating=virtue[1]) if virtue else None,
        vice=RatedVice(name=vice[0], rating=vice[1]) if vice else None,
    )


def _attributes(*scores: Score | int) -> Attributes:
    full = [_score(each) if isinstance(each, int) else each for each in scores]
    return Attributes(**{attribute.value: score for attribute, score in zip(Attribute, full, strict=True)})


def _human(*scores: Score | int, **rest: Any) -> Character:
    return Character(
        **{"nature": Nature.HUMAN, "adamic": False, "white_animus": 0, "attributes": _attributes(*scores)} | rest
    )


def _demon(*scores: Score | int, **rest: Any) -> Character:
    return Character(nature=Nature.DEMON, white_animus=0, attributes=_attributes(*scores), **rest)


@resolver.ready_made(_("Honorine Delmas"), _("A field nurse who has seen what walks the wards at night."))
def nurse() -> Character:
    guns = pgettext("skull_and_bones", "Handguns")
    return Character(
        concept=gettext("Field nurse"),
        mentor=Mentor.DOG,
        attributes=_attributes(
            _score(2, (Virtue.CHARITY, 2), (Vice.WRATH, 1)),
            _score(2, (Virtue.FAITH, 3), (Vice.SLOTH, 1)),
            _score(3, (Virtue.PRUDENCE, 1), (Vice.PRIDE, 2)),
            _score(2, (Virtue.HOPE, 1), (Vice.ENVY, 1)),
        ),
        talents=[
            Talent(name=pgettext("skull_and_bones", "Medicine"), rating=3, care=True),
            Talent(name=guns, rating=1),
        ],
        favoured_talent=guns,
        manoeuvre=Manoeuvre(name=pgettext("skull_and_bones", "Steady hand"), dice=2),
        weapons=[Weapon(name=pgettext("skull_and_bones", "Revolver"), talent=guns, type=WeaponType.REVOLVER)],
        powers=[
            Power(
                name=pgettext("skull_and_bones", "Rebuke"),
                effect=gettext("A demon that loses cannot come closer for X actions."),
                animus=None,
                attribute=Attribute.SOCIAL,
                resisted_by=Attribute.MENTAL,
            )
        ],
        possessions=gettext("Beaked mask, surgical kit, a rosary with one bead missing"),
    )


@resolver.ready_made(_("Samba Diouf"), _("A sergeant of tirailleurs who brings everyone back."))
def sergeant() -> Character:
    blade, rifle = pgettext("skull_and_bones", "Machete"), pgettext("skull_and_bones", "Rifle")
    return Character(
        concept=gettext("Sergeant of tirailleurs"),
        mentor=Mentor.BAKER,
        attributes=_attributes(
            _score(3, (Virtue.FORTITUDE, 2), (Vice.WRATH, 2)),
            _score(2, (Virtue.PRUDENCE, 2), (Vice.PRIDE, 1)),
            _score(1, (Virtue.HOPE, 1), (Vice.SLOTH, 1)),
            _score(2, (Virtue.JUSTICE, 3), (Vice.GLUTTONY, 1)),
        ),
        talents=[
            Talent(name=blade, rating=2),
            Talent(name=rifle, rating=1),
            Talent(name=pgettext("skull_and_bones", "Stealth"), rating=1),
        ],
        endurance=Track(rating=2),
        favoured_talent=blade,
        manoeuvre=Manoeuvre(name=pgettext("skull_and_bones", "Cleaving blow"), damage=2),
        weapons=[
            Weapon(name=blade, talent=blade),
            Weapon(name=rifle, talent=rifle, type=WeaponType.RIFLE),
            Weapon(name=pgettext("skull_and_bones", "Grenade"), type=WeaponType.GRENADE, capacity=2),
        ],
        powers=[
            Power(
                name=pgettext("skull_and_bones", "Djinn of dust"),
                effect=gettext("A whirl of dust hides the party for a few minutes."),
                actions=2,
            )
        ],
        possessions=gettext("Beaked mask, wire cutters, letters to deliver"),
    )


@resolver.ready_made(_("Edith Harrowgate"), _("A fencing mistress who breaks ciphers for the Admiralty."))
def fencer() -> Character:
    sabre = pgettext("skull_and_bones", "Sabre")
    return Character(
        concept=gettext("Fencer and cryptographer"),
        mentor=Mentor.KING,
        attributes=_attributes(
            _score(2, (Virtue.JUSTICE, 2), (Vice.PRIDE, 3)),
            _score(3, (Virtue.TEMPERANCE, 2), (Vice.WRATH, 1)),
            _score(2, (Virtue.PRUDENCE, 2), (Vice.ENVY, 1)),
            _score(1, (Virtue.FAITH, 1), (Vice.AVARICE, 1)),
        ),
        talents=[Talent(name=sabre, rating=3), Talent(name=pgettext("skull_and_bones", "Ciphers"), rating=2)],
        favoured_talent=sabre,
        manoeuvre=Manoeuvre(name=pgettext("skull_and_bones", "Iron parry"), stance=Stance.DEFENSIVE, dice=2),
        weapons=[Weapon(name=sabre, talent=sabre)],
        powers=[
            Power(
                name=pgettext("skull_and_bones", "Word of opening"),
                effect=gettext("One lock or knot gives way."),
                actions=0,
            )
        ],
        possessions=gettext("Beaked mask, code books, a very good umbrella"),
    )


@resolver.ready_made(_("Anselme Roth"), _("An Alsatian mechanic who hears engines, and other things, think."))
def mechanic() -> Character:
    guns = pgettext("skull_and_bones", "Handguns")
    return Character(
        concept=gettext("Aircraft mechanic"),
        mentor=Mentor.SUGAR,
        attributes=_attributes(
            _score(2, (Virtue.HOPE, 2), (Vice.GLUTTONY, 1)),
            _score(2, (Virtue.FORTITUDE, 1), (Vice.SLOTH, 2)),
            _score(3, (Virtue.TEMPERANCE, 3), (Vice.AVARICE, 1)),
            _score(1, (Virtue.CHARITY, 1), (Vice.ENVY, 2)),
        ),
        talents=[Talent(name=pgettext("skull_and_bones", "Mechanics"), rating=3), Talent(name=guns, rating=2)],
        favoured_talent=guns,
        manoeuvre=Manoeuvre(name=pgettext("skull_and_bones", "Double shot"), dice=1, damage=1),
        weapons=[Weapon(name=pgettext("skull_and_bones", "Pistol"), talent=guns, type=WeaponType.PISTOL)],
        powers=[
            Power(
                name=pgettext("skull_and_bones", "Second sight"),
                effect=gettext("See the trace that a demon has left in a place."),
                actions=3,
                attribute=Attribute.MENTAL,
            )
        ],
        possessions=gettext("Beaked mask, tool roll, goggles"),
    )


@resolver.ready_made(_("Mirela Vasko"), _("A circus acrobat who has never struck first."))
def acrobat() -> Character:
    staff, tumbling = pgettext("skull_and_bones", "Staff"), pgettext("skull_and_bones", "Acrobatics")
    return Character(
        concept=gettext("Circus acrobat"),
        mentor=Mentor.ABLE,
        attributes=_attributes(
            _score(2, (Virtue.TEMPERANCE, 2), (Vice.PRIDE, 1)),
            _score(2, (Virtue.HOPE, 2), (Vice.ENVY, 1)),
            _score(1, (Virtue.PRUDENCE, 1), (Vice.SLOTH, 1)),
            _score(3, (Virtue.CHARITY, 3), (Vice.LUST, 2)),
        ),
        talents=[
            Talent(name=staff, rating=2),
            Talent(name=tumbling, rating=2),
            Talent(name=pgettext("skull_and_bones", "Stealth"), rating=1),
        ],
        favoured_talent=staff,
        defence_talent=tumbling,
        manoeuvre=Manoeuvre(
            name=pgettext("skull_and_bones", "Whirling staff"), stance=Stance.DEFENSIVE, dice=1, repeatable=True
        ),
        weapons=[Weapon(name=staff, talent=staff)],
        powers=[
            Power(
                name=pgettext("skull_and_bones", "Still water"),
                effect=gettext("Everyone nearby is freed from panic."),
                animus=2,
            )
        ],
        possessions=gettext("Beaked mask, thirty metres of rope, chalk"),
    )


@resolver.ready_made(_("Stormtrooper"), _("Has orders, and no idea whose they are."), foe=True)
def trooper() -> Character:
    rifle = pgettext("skull_and_bones", "Rifle")
    weapons = [
        Weapon(name=rifle, talent=rifle, type=WeaponType.RIFLE),
        Weapon(name=pgettext("skull_and_bones", "Grenade"), type=WeaponType.GRENADE, capacity=2),
    ]
    return _human(2, 1, 1, 1, talents=[Talent(name=rifle)], weapons=weapons)


@resolver.ready_made(_("Doktor Aschenbach"), _("A sorcerer who collects the names of the missing."), foe=True)
def sorcerer() -> Character:
    return _human(
        1,
        _score(2, vice=(Vice.AVARICE, 2)),
        _score(3, vice=(Vice.PRIDE, 3)),
        2,
        rank=Rank.MASTER,
        black_animus=6,
        talents=[Talent(name=pgettext("skull_and_bones", "Occultism"), rating=3)],
        weapons=[Weapon(name=pgettext("skull_and_bones", "Pistol"), type=WeaponType.PISTOL)],
        powers=[
            Power(
                name=pgettext("skull_and_bones", "Black frost"),
                effect=gettext("Every flame in sight goes out."),
                actions=2,
                animus=2,
            )
        ],
    )


@resolver.ready_made(_("Wire hound"), _("A lesser demon, knotted out of barbed wire."), foe=True)
def hound() -> Character:
    fangs = pgettext("skull_and_bones", "Fangs")
    return _demon(
        _score(3, vice=(Vice.GLUTTONY, 2)),
        2,
        1,
        1,
        black_animus=2,
        talents=[Talent(name=fangs, demonic=True)],
        weapons=[Weapon(name=fangs, talent=fangs, demonic=True)],
        manoeuvre=Manoeuvre(name=pgettext("skull_and_bones", "Pounce"), dice=1, uses=2),
    )


@resolver.ready_made(_("Orderly Mathis"), _("A demon, in the shape of the first man it met."), foe=True)
def orderly() -> Character:
    claws = pgettext("skull_and_bones", "Claws")
    return _demon(
        _score(3, vice=(Vice.WRATH, 3)),
        _score(3, vice=(Vice.SLOTH, 2)),
        2,
        _score(2, vice=(Vice.ENVY, 2)),
        disguised=True,
        other_name=gettext("The Gleaner"),
        black_animus=6,
        endurance=Track(rating=2),
        talents=[
            Talent(name=claws, rating=2, demonic=True),
            Talent(name=pgettext("skull_and_bones", "Lies"), rating=2),
        ],
        weapons=[Weapon(name=claws, talent=claws, demonic=True)],
        powers=[
            Power(
                name=pgettext("skull_and_bones", "Lullaby"),
                effect=gettext("A victim who loses falls asleep where they stand."),
                animus=2,
                attribute=Attribute.SOCIAL,
                resisted_by=Attribute.MENTAL,
                demonic=True,
            )
        ],
    )


@resolver.on(Moment.DEMO)
def set_the_scene(table: Table[Options]) -> None:
    characters = table.all(Character)
    master = next(each for each in characters if each.rank)
    for demon in (each for each in characters if each.is_demon):
        demon.master = master.id
        demon.head.hidden = not demon.disguised
    table.say(DEMO_OPENING())


class Added(Model):
    piece: str


def _free_name(table: Table[Options], stem: str) -> str:
    taken = {each.name for each in table.all(Character) if not each.head.hidden}
    return next(name for number in range(1, len(taken) + 2) if (name := f"{stem} {number}") not in taken)


class HumanParams(Model):
    name: Name | None = field(None, _("Name"))
    best: Attribute = field(Attribute.ACTIVE, _("Best attribute"))


@resolver.action(_("Ordinary human"), who=Who.GM, by_hand=True)
def ordinary_human(table: Table[Options], params: HumanParams) -> Added:
    """Add one of the common run: three attributes at 1, the fourth at 2, and no virtue, vice or Animus."""
    human = _human(*(1 + (attribute is params.best) for attribute in Attribute))
    return Added(piece=table.add(human, params.name or _free_name(table, pgettext("skull_and_bones", "Stranger"))).id)


LEVELS = (
    Option(1, pgettext_lazy("skull_and_bones", "Weak")),
    Option(2, pgettext_lazy("skull_and_bones", "Seasoned")),
    Option(3, pgettext_lazy("skull_and_bones", "Fearsome")),
    Option(5, pgettext_lazy("skull_and_bones", "Monstrous")),
)


class QuickFoeParams(Model):
    name: Name = field(..., _("Name"))
    level: int = field(2, _("Level"), ge=1, le=10, chips=LEVELS)
    demon: bool = field(False, Nature.DEMON.label)
    hidden: bool = field(False, _("Hidden from the players"))


@resolver.action(_("Quick foe"), who=Who.GM, by_hand=True)
def quick_foe(table: Table[Options], params: QuickFoeParams) -> Added:
    """Add an NPC with every attribute at one level. A demon also gets that much wrath, and twice it in black Animus."""
    level = params.level
    if params.demon:
        foe = _demon(_score(level, vice=(Vice.WRATH, min(level, 4))), level, level, level, black_animus=2 * level)
    else:
        foe = _human(level, level, level, level)
    return Added(piece=table.add(foe, params.name, hidden=params.hidden).id)
