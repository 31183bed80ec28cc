"""A ready-made crew."""

from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from systems.cortex.rules.harm.damage import DamageType
from systems.cortex.rules.harm.weapons import CommonWeapon
from systems.cortex.rules.traits import Attribute, Skill, Speciality, SteppedDie
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.rows import Attributes, Quirk, SkillRow, Weapon
from systems.cortex.system import resolver


def attribute_dice(*sizes: int) -> Attributes:
    """From the size of each die, in the order of `Attribute`."""
    return Attributes(**{attribute.value: f"d{size}" for attribute, size in zip(Attribute, sizes, strict=True)})


def skill_rows(sizes: dict[Skill | Speciality, int]) -> list[SkillRow]:
    return [SkillRow(name=str(skill.label), die=f"d{size}") for skill, size in sizes.items()]


@resolver.ready_made(_("Odile Marchetti"), _("A captain who owes money on four moons."), id="captain")
def captain() -> Character:
    pistols = pgettext("cortex", "Pistols")
    general = skill_rows(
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
        attributes=attribute_dice(8, 6, 8, 8, 8, 10),
        skills=[*general, SkillRow(name=pistols, die="d10", speciality_of=Skill.GUNS)],
        assets=[Quirk(name=gettext("Honest face"), applies=gettext("Striking a deal"))],
        complications=[Quirk(name=gettext("Known debtor"), applies=gettext("Asking for credit"))],
        weapons=[Weapon.common(CommonWeapon.PISTOL, pistols)],
        armour=1,
        possessions=gettext("Lined coat, two sets of ship's papers"),
    )


@resolver.ready_made(_("Anselme Okoro"), _("A surgeon struck off for treating the wrong side."), id="surgeon")
def surgeon() -> Character:
    return Character(
        concept=gettext("Ship's doctor"),
        attributes=attribute_dice(8, 4, 6, 10, 12, 8),
        skills=skill_rows(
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
    general = skill_rows(
        {Skill.PILOT: 6, Skill.MECHANICAL_ENGINEERING: 6, Skill.COVERT: 4, Skill.ATHLETICS: 6, Speciality.DODGE: 8}
    )
    return Character(
        concept=gettext("Pilot and mechanic"),
        attributes=attribute_dice(10, 6, 6, 10, 10, 6),
        skills=[*general, SkillRow(name=gettext("Freighters"), die="d10", speciality_of=Skill.PILOT)],
        assets=[Quirk(name=gettext("Ear for engines"), applies=gettext("Finding a fault"))],
        complications=[
            Quirk(
                name=gettext("Raised in low gravity"), die=SteppedDie.ATTRIBUTE, applies=gettext("Lifting and hauling")
            )
        ],
        weapons=[Weapon(name=gettext("Pipe wrench"), die="d4", damage_type=DamageType.BASIC)],
        possessions=gettext("Tool roll, welding goggles"),
    )


@resolver.ready_made(_("Bastien Dray"), _("A hired gun who forgot to leave."), id="gunhand")
def gunhand() -> Character:
    return Character(
        concept=gettext("Hired gun"),
        attributes=attribute_dice(10, 10, 10, 6, 4, 8),
        skills=skill_rows(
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
        weapons=[Weapon.common(CommonWeapon.CARBINE), Weapon.common(CommonWeapon.KNIFE)],
        armour=2,
        possessions=gettext("Plated vest, a harmonica he cannot play"),
    )
