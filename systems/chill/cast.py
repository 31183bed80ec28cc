"""Ready-made envoys, and the demo's opening."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.character import Character
from systems.chill.sheet_parts import Discipline, Memory, Motivation, Quirk, Weapon
from systems.chill.system import Options, resolver
from systems.chill.tokens import pool
from systems.chill.tracks import Injury
from systems.chill.traits import Attribute, Attributes, Skill, Specialisation
from systems.resolver import Message, Moment, Table

OPENING = Message(
    "chill.demo_opening",
    _("The ferry at Port-Lazare has been crossing by itself at night. SAVE wants to know who is aboard."),
)


@resolver.ready_made(_("Maëlle Kerbrat"), _("A night-shift paramedic who has lost one patient twice."), id="paramedic")
def paramedic() -> Character:
    return Character(
        concept=gettext("Night-shift paramedic"),
        attributes=Attributes.of(55, 50, 52, 60, 55, 57, 70, 60, 65),
        sense_unknown=12,
        trained=[Skill.MOVEMENT, Skill.FIELDCRAFT, Skill.COMMUNICATION],
        specialisations=[Specialisation(name=gettext("Emergency care"), skill=Skill.FIELDCRAFT, bonus=30)],
        motivation=Motivation(text=gettext("Nobody else dies on my shift.")),
        history=[Memory(text=gettext("The patient who sat up in the morgue"))],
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
        specialisations=[Specialisation(name=pistol, skill=Skill.RANGED_WEAPONS)],
        motivation=Motivation(text=gettext("Every missing person deserves an answer.")),
        history=[Memory(text=gettext("Eleven empty beds at the boarding school"))],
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
        history=[Memory(text=gettext("The letter signed after its writer's funeral"))],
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
        history=[Memory(text=gettext("Knocking, from inside the wreck"))],
        edges=[Quirk(name=gettext("At home in the dark"), applies=gettext("With little or no light"))],
        drawbacks=[Quirk(name=gettext("Blunt"), applies=gettext("Whenever tact would help"))],
        weapons=[
            Weapon(name=gettext("Diving knife")),
            Weapon(name=gettext("Thrown wrench"), trait=Skill.PROWESS.value),
        ],
        possessions=gettext("Wetsuit, rope, waterproof lamp"),
    )


@resolver.on(Moment.DEMO)
def set_the_scene(table: Table[Options]) -> None:
    pool(table).light = sum(character.offered for character in table.all(Character))
    table.say(OPENING())
