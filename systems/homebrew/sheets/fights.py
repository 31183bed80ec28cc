"""The turn order."""

from django.utils.translation import gettext_lazy as _

from systems.homebrew.sheets.characters import Character
from systems.homebrew.system import resolver
from systems.resolver import SimpleFight


@resolver.kind("fight", _("Fight"))
class Fight(SimpleFight[Character]):
    scores: dict[str, int] = {}
    """By fighter, their initiative, which places those who join later."""

    def can_act(self, fighter: Character) -> bool:
        return not fighter.out
