"""A ready-made crew, stock foes, and the demo's opening scene."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from systems.cortex.armoury import Arm
from systems.cortex.character import Character
from systems.cortex.outcomes import HARD
from systems.cortex.projects import Project
from systems.cortex.sheet_parts import DamageType, Quirk, SkillRow, Stepped, Weapon
from systems.cortex.system import Options, resolver
from systems.cortex.traits import Attribute, Attributes, Skill, Speciality
from systems.resolver import Message, Moment, Table

OPENING = Message(
    "cortex.demo_opening",
    _("The Patient Heron is down on Cinder Flats with a cracked coupling. The cargo's last owners are an hour behind."),
)


def _attributes(*sizes: int) -> Attributes:
    return Attributes(**{attribute.value: f"d{size}" for attribute, size in zip(Attribute, sizes, strict=True)})


def _skills(sizes: dict[Skill | Speciality, int]) -> list[SkillRow]:
    return [SkillRow(name=str(skill.label), die=f"d{size}") for skill, size in sizes.items()]


@resolver.ready_made(_("Odile Marchetti"), _("A captain who owes money on four moons."), id="captain")
def captain() -> Character:
    pistols = pgettext("cortex", "Pistols")
    general = _skills(
        {
            Skill.GUNS: 6,
            Skill.INFLUENCE: 6,
            Skill.DISCIPLINE: 6,
            Skill.PERCEPTION: 4,
            Skill.ATHLETICS: 4,
            Skill.PILOT: 2,
        }
    )
    return Character(
        concept=gettext("Captain of the Patient Heron"),
        attributes=_attributes(8, 6, 8, 8, 8, 10),
        skills=[*general, SkillRow(name=pistols, die="d10", speciality_of=Skill.GUNS)],
        assets=[Quirk(name=gettext("Honest face"), applies=gettext("Striking a deal"))],
        complications=[Quirk(name=gettext("Known debtor"), applies=gettext("Asking for credit"))],
        weapons=[Arm.PISTOL.weapon(pistols)],
        armour=1,
        possessions=gettext("Lined coat, two sets of ship's papers"),
    )


@resolver.ready_made(_("Anselme Okoro"), _("A surgeon struck off for treating the wrong side."), id="surgeon")
def surgeon() -> Character:
    return Character(
        concept=gettext("Ship's doctor"),
        attributes=_attributes(8, 4, 6, 10, 12, 8),
        skills=_skills(
            {
                Skill.MEDICAL_EXPERTISE: 6,
                Speciality.SURGERY: 12,
                Speciality.FIRST_AID: 8,
                Skill.KNOWLEDGE: 6,
                Skill.PERCEPTION: 6,
            }
        ),
        assets=[Quirk(name=gettext("Steady under fire"), applies=gettext("Treating someone in a fight"))],
        complications=[Quirk(name=gettext("Sworn to do no harm"), applies=gettext("Attacking"))],
        possessions=gettext("Doctor's bag, six doses of painkiller"),
    )


@resolver.ready_made(_("Suyin Lacaze"), _("A pilot who mends what she breaks."), id="pilot")
def pilot() -> Character:
    general = _skills(
        {Skill.PILOT: 6, Skill.MECHANICAL_ENGINEERING: 6, Skill.COVERT: 4, Skill.ATHLETICS: 6, Speciality.DODGE: 8}
    )
    return Character(
        concept=gettext("Pilot and mechanic"),
        attributes=_attributes(10, 6, 6, 10, 10, 6),
        skills=[*general, SkillRow(name=gettext("Freighters"), die="d10", speciality_of=Skill.PILOT)],
        assets=[Quirk(name=gettext("Ear for engines"), applies=gettext("Finding a fault"))],
        complications=[
            Quirk(name=gettext("Raised in low gravity"), die=Stepped.ATTRIBUTE, applies=gettext("Lifting and hauling"))
        ],
        weapons=[Weapon(name=gettext("Pipe wrench"), die="d4", damage_type=DamageType.BASIC)],
        possessions=gettext("Tool roll, welding goggles"),
    )


@resolver.ready_made(_("Bastien Dray"), _("A hired gun who forgot to leave."), id="gunhand")
def gunhand() -> Character:
    return Character(
        concept=gettext("Hired gun"),
        attributes=_attributes(10, 10, 10, 6, 4, 8),
        skills=_skills(
            {
                Skill.GUNS: 6,
                Skill.MELEE_WEAPONS: 6,
                Skill.UNARMED_COMBAT: 6,
                Speciality.GRAPPLING: 10,
                Skill.ATHLETICS: 6,
                Skill.SURVIVAL: 4,
            }
        ),
        assets=[Quirk(name=gettext("Looming"), applies=gettext("Making threats"))],
        complications=[Quirk(name=gettext("Deaf in one ear"), applies=gettext("Listening"))],
        weapons=[Arm.CARBINE.weapon(), Arm.KNIFE.weapon()],
        armour=2,
        possessions=gettext("Plated vest, a harmonica he cannot play"),
    )


@resolver.ready_made(_("Claim jumper"), _("Quick to draw, and quicker to run."), id="claim_jumper", foe=True)
def claim_jumper() -> Character:
    skills = _skills({Skill.GUNS: 6, Skill.MELEE_WEAPONS: 4, Skill.ATHLETICS: 4})
    return Character(skills=skills, weapons=[Arm.PISTOL.weapon(), Arm.KNIFE.weapon()], plot_points=0)


@resolver.ready_made(_("Dock bruiser"), _("Collects what is owed, by hand."), id="bruiser", foe=True)
def bruiser() -> Character:
    return Character(
        attributes=_attributes(6, 10, 10, 4, 4, 6),
        skills=_skills({Skill.UNARMED_COMBAT: 6, Speciality.GRAPPLING: 8, Skill.MELEE_WEAPONS: 6}),
        weapons=[Arm.BATON.weapon()],
        plot_points=0,
    )


@resolver.ready_made(_("Company enforcer"), _("Well paid, well armed, and in no hurry."), id="enforcer", foe=True)
def enforcer() -> Character:
    return Character(
        attributes=_attributes(8, 8, 8, 8, 6, 8),
        skills=_skills({Skill.GUNS: 6, Skill.ATHLETICS: 6, Skill.PERCEPTION: 6, Skill.UNARMED_COMBAT: 4}),
        weapons=[Arm.CARBINE.weapon()],
        armour=2,
        plot_points=0,
    )


@resolver.on(Moment.DEMO)
def set_the_scene(table: Table[Options]) -> None:
    table.add(
        Project(difficulty=HARD, skill=Skill.MECHANICAL_ENGINEERING, progress=14, rolls=1), gettext("Mend the coupling")
    )
    table.say(OPENING())
