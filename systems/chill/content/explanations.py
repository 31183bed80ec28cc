"""A line of our own on each term that a newcomer chooses, for the steps and for a sheet that is being edited."""

from django.utils.translation import gettext_lazy as _

from systems.chill.rules.attributes import Attribute, Sense
from systems.chill.rules.skills import ListedSkill, Skill
from systems.resolver import Text

ATTRIBUTES: dict[Attribute | Sense, Text] = {
    Attribute.AGILITY: _("Balance and speed: leap a gap, slip through a window."),
    Attribute.STRENGTH: _("Muscle: force a door, carry a friend."),
    Attribute.STAMINA: _("What injuries wear down. It goes with Agility and Strength."),
    Attribute.FOCUS: _("Memory and reasoning: crack a code, recall a name."),
    Attribute.PERSONALITY: _("Presence: charm a clerk, calm a crowd."),
    Attribute.WILLPOWER: _("What you resist horror with. It goes with Focus and Personality."),
    Attribute.DEXTERITY: _("Sure hands: pick a lock, stitch a cut."),
    Attribute.PERCEPTION: _("Sharp senses: a step on the stairs, a smell of earth."),
    Attribute.REFLEXES: _("Reacting in time. They go with Dexterity and Perception."),
    Sense.UNKNOWN: _("The chill that warns you of the supernatural. It goes with Perception."),
}
_SKILLS: dict[str, Text] = {
    Skill.MOVEMENT: _("Running, climbing, dodging, going unheard."),
    Skill.PROWESS: _("Lifting, breaking, throwing."),
    Skill.CLOSE_COMBAT: _("Fighting with fists, a knife or a crowbar."),
    Skill.RESEARCH: _("Finding it in archives, newspapers or a laboratory."),
    Skill.COMMUNICATION: _("Persuading, bluffing, reassuring."),
    Skill.INTERVIEW: _("Drawing out a witness, and telling when they lie."),
    Skill.FIELDCRAFT: _("First aid, repairs, getting by outdoors."),
    Skill.INVESTIGATION: _("Searching a room, reading the traces."),
    Skill.RANGED_WEAPONS: _("Shooting a pistol, a shotgun or a bow."),
}


def of_skill(skill: ListedSkill) -> Text:
    """Nothing for one that a table has added or renamed."""
    return _SKILLS[skill.name] if isinstance(skill.name, Skill) else ""
