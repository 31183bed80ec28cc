"""Ready-made envoys, then stock foes. The gallery and the demo list them in this order."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.rules.attributes import Attribute
from systems.chill.rules.combat.attacks import SHOOTING_SKILL, THROWING_SKILL
from systems.chill.rules.harm.injuries import Injury
from systems.chill.rules.skills import Skill
from systems.chill.sheets.character import Character
from systems.chill.sheets.rows import Attributes, Discipline, HistoryEntry, Motivation, Quirk, Specialisation, Weapon
from systems.chill.system import resolver


@resolver.ready_made(_("Maëlle Kerbrat"), _("A night-shift paramedic who has lost one patient twice."), id="paramedic")
def paramedic() -> Character:
    return Character(
        concept=gettext("Night-shift paramedic"),
        attributes=Attributes.of(55, 50, 52, 60, 55, 57, 70, 60, 65),
        sense_unknown=12,
        trained=[Skill.MOVEMENT, Skill.FIELDCRAFT, Skill.COMMUNICATION],
        specialisations=[Specialisation(name=gettext("Emergency care"), skill=Skill.FIELDCRAFT, bonus=30)],
        motivation=Motivation(text=gettext("Nobody else dies on my shift.")),
        history=[HistoryEntry(text=gettext("The patient who sat up in the morgue"))],
        edges=[Quirk(name=gettext("Strong stomach"), modifier=20, applies=gettext("Against revulsion"))],
        drawbacks=[Quirk(name=gettext("Sleepless"), applies=gettext("Long, quiet work"))],
        weapons=[Weapon(name=gettext("Heavy torch"))],
        possessions=gettext("Trauma bag, thermos, the keys to an ambulance"),
    )


@resolver.ready_made(_("Idris Benali"), _("A former inspector whose last file was closed for him."), id="inspector")
def inspector() -> Character:
    pistol = gettext("Handguns")
    return Character(
        concept=gettext("Former police inspector"),
        attributes=Attributes.of(50, 60, 55, 55, 50, 52, 55, 70, 62),
        sense_unknown=14,
        trained=[Skill.CLOSE_COMBAT, Skill.INTERVIEW, Skill.INVESTIGATION, Skill.RANGED_WEAPONS],
        specialisations=[Specialisation(name=pistol, skill=SHOOTING_SKILL)],
        motivation=Motivation(text=gettext("Every missing person deserves an answer.")),
        history=[HistoryEntry(text=gettext("Eleven empty beds at the boarding school"))],
        edges=[Quirk(name=gettext("Old colleagues"), applies=gettext("Dealing with the police"))],
        drawbacks=[Quirk(name=gettext("Bad knee"), modifier=20, applies=gettext("Running and climbing"))],
        weapons=[Weapon(name=gettext("Revolver"), trait=pistol, injury=Injury.SERIOUS)],
        possessions=gettext("Expired badge, notebook, handcuffs"),
    )


@resolver.ready_made(_("Solène Vasseur"), _("An archivist who hears what old paper remembers."), id="archivist")
def archivist() -> Character:
    return Character(
        concept=gettext("Archivist and medium"),
        attributes=Attributes.of(45, 35, 40, 75, 60, 67, 50, 65, 57),
        sense_unknown=25,
        trained=[Skill.RESEARCH, Skill.INTERVIEW, Skill.INVESTIGATION],
        specialisations=[Specialisation(name=gettext("Folklore"), skill=Skill.RESEARCH)],
        motivation=Motivation(text=gettext("The dead should be listened to.")),
        history=[HistoryEntry(text=gettext("The letter signed after its writer's funeral"))],
        edges=[Quirk(name=gettext("Dead languages"), modifier=20, applies=gettext("Old documents"))],
        drawbacks=[Quirk(name=gettext("Afraid of deep water"), modifier=20, applies=gettext("On or in the water"))],
        disciplines=[
            Discipline(
                name=gettext("Echo of the past"),
                effect=gettext("Touch an object, and glimpse the last hand that held it."),
                trait=Attribute.WILLPOWER.value,
            )
        ],
        possessions=gettext("Cotton gloves, dictaphone, a pouch of salt"),
    )


@resolver.ready_made(_("Tomasz Wilk"), _("A harbour diver who came back up alone."), id="diver")
def diver() -> Character:
    return Character(
        concept=gettext("Harbour diver"),
        attributes=Attributes.of(65, 75, 70, 45, 45, 45, 55, 50, 52),
        trained=[Skill.MOVEMENT, Skill.PROWESS, Skill.CLOSE_COMBAT],
        specialisations=[Specialisation(name=gettext("Swimming"), skill=Skill.MOVEMENT, bonus=30)],
        motivation=Motivation(text=gettext("I owe it to the one I left down there.")),
        history=[HistoryEntry(text=gettext("Knocking, from inside the wreck"))],
        edges=[Quirk(name=gettext("At home in the dark"), applies=gettext("With little or no light"))],
        drawbacks=[Quirk(name=gettext("Blunt"), applies=gettext("Whenever tact would help"))],
        weapons=[
            Weapon(name=gettext("Diving knife")),
            Weapon(name=gettext("Thrown wrench"), trait=THROWING_SKILL.value),
        ],
        possessions=gettext("Wetsuit, rope, waterproof lamp"),
    )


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
        leading=True,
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
