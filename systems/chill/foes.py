"""Stock foes, and the foe made from a name and one level."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.character import Character
from systems.chill.sheet_parts import Discipline, Weapon
from systems.chill.system import Options, resolver
from systems.chill.tracks import Injury
from systems.chill.traits import MAX_RATING, Attribute, Attributes, Skill
from systems.resolver import Model, Name, Option, Table, Who, field


@resolver.ready_made(_("Hired thug"), _("Paid not to ask questions."), id="thug", foe=True)
def thug() -> Character:
    return Character(
        npc=True,
        attributes=Attributes.of(45, 55, 50, 35, 35, 35, 40, 40, 40),
        trained=[Skill.CLOSE_COMBAT, Skill.PROWESS],
        weapons=[Weapon(name=gettext("Crowbar"))],
    )


@resolver.ready_made(_("Marsh hound"), _("Fast, silent, and never dry."), id="hound", foe=True)
def hound() -> Character:
    return Character(
        npc=True,
        attributes=Attributes.of(70, 55, 62, 30, 20, 40, 20, 75, 65),
        trained=[Skill.MOVEMENT, Skill.CLOSE_COMBAT, Skill.INVESTIGATION],
        weapons=[Weapon(name=gettext("Bite"))],
    )


@resolver.ready_made(_("The Ferryman"), _("Drowned long ago, and still collecting fares."), id="ferryman", foe=True)
def ferryman() -> Character:
    return Character(
        npc=True,
        attributes=Attributes.of(45, 85, 90, 60, 50, 80, 45, 60, 50),
        trained=[Skill.CLOSE_COMBAT, Skill.PROWESS, Skill.INTERVIEW],
        weapons=[Weapon(name=gettext("Boathook"), injury=Injury.SERIOUS)],
        disciplines=[
            Discipline(name=gettext("Rising fog"), effect=gettext("Nobody sees further than an oar."), free=True),
            Discipline(
                name=gettext("Water in the lungs"),
                effect=gettext("One victim starts to drown on dry land."),
                trait=Attribute.WILLPOWER.value,
            ),
        ],
    )


LEVELS = (Option(30, _("Feeble")), Option(50, _("Ordinary")), Option(70, _("Tough")), Option(90, _("Monstrous")))


class QuickFoeParams(Model):
    name: Name = field(..., _("Name"))
    level: int = field(50, _("Level"), ge=1, le=MAX_RATING, chips=LEVELS)
    injury: Injury = field(Injury.SUPERFICIAL, _("Its attack deals"), suggest=lambda view, draft: Injury.MINOR)
    hidden: bool = field(False, _("Hidden from the players"))


class QuickFoe(Model):
    piece: str


@resolver.action(_("Quick foe"), id="quick_foe", who=Who.GM, by_hand=True)
def quick_foe(table: Table[Options], params: QuickFoeParams) -> QuickFoe:
    """Add an NPC whose every attribute and skill stands at one level, and who deals this injury in close combat."""
    foe = Character(npc=True, attributes=Attributes.of(*[params.level] * len(Attribute)), trained=list(Skill))
    if params.injury is not Injury.SUPERFICIAL:  # which bare hands deal
        foe.weapons = [Weapon(name=gettext("Attack"), injury=params.injury)]
    return QuickFoe(piece=table.add(foe, params.name, hidden=params.hidden).id)
