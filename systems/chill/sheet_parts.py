"""The smaller parts of a character sheet."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from systems.chill.system import Options
from systems.chill.tracks import Injury
from systems.chill.traits import TRAIT_WORDS, Skill
from systems.resolver import UNNAMED, Draft, Model, Name, Option, ShortText, View, field, fold


def trait_choices(view: View[Options], draft: Draft, whose: str = "actor") -> Sequence[Option]:
    from systems.chill.character import Character  # which is made of these parts

    character = view.find(draft.get(whose), Character)
    own = sorted(character.specialisations, key=lambda each: fold(each.name)) if character else []
    common = [Option(word, word.label) for word in TRAIT_WORDS]
    return [*(Option(each.name, each.name) for each in own), *common]


class Motivation(Model):
    text: ShortText = field("", _("Motivation"), help=_("Why this envoy stands against the Unknown."))
    used: bool = field(False, _("Motivation used as a token"))
    troubled: bool = field(False, _("Motivation has brought trouble"))


class Memory(Model):
    """An entry of a character's history. The player and the GM each have one box on it, for ever."""

    text: Name = field(UNNAMED, _("What happened"))
    used_by_player: bool = field(False, _("The player's box is ticked"))
    used_by_gm: bool = field(False, _("The GM's box is ticked"))


class Quirk(Model):
    """An edge, which adds its modifier when it applies, or a drawback, which takes it off."""

    name: Name = field(UNNAMED, _("Name"))
    modifier: int = field(10, _("Worth"), ge=0, le=100, chips=[Option(n, str(n)) for n in (10, 20, 30)])
    applies: ShortText = field("", _("When it applies"))


class Weapon(Model):
    name: Name = field(UNNAMED, _("Name"))
    trait: Name = field(Skill.CLOSE_COMBAT.value, _("Trait"), choices=trait_choices, words=TRAIT_WORDS)
    injury: Injury = field(Injury.MINOR, _("Injury"))


class Discipline(Model):
    """A power of the Art or, on an NPC, of the Evil Way."""

    name: Name = field(UNNAMED, _("Name"))
    effect: ShortText = field("", _("Effect"), lines=3)
    trait: Name | None = field(None, _("Trait to test"), choices=trait_choices, words=TRAIT_WORDS)
    free: bool = field(False, _("Costs no token"), help=_("Some disciplines of the Evil Way are free."))


class RoundState(Model):
    """What holds until the round ends."""

    frozen: bool = field(False, _("Cannot act"))
    halved: bool = field(False, _("Acts at half"))
    reacted: bool = field(False, _("Has tried to react"))
    ready: bool = field(False, _("Ready to defend"))
    delayed: bool = field(False, _("Delaying"))
