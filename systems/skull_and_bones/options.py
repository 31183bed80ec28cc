"""The house rules: the two tables that the book lacks, and two rulings on which tables may differ."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import HouseRules, Model, Word, field


class Difficulty(Word, code="skull_and_bones.Difficulty"):
    EASY = "easy", pgettext_lazy("skull_and_bones", "Easy")
    AVERAGE = "average", pgettext_lazy("skull_and_bones", "Average")
    HARD = "hard", pgettext_lazy("skull_and_bones", "Hard")
    VERY_HARD = "very_hard", pgettext_lazy("skull_and_bones", "Very hard")
    HEROIC = "heroic", pgettext_lazy("skull_and_bones", "Heroic")


class Difficulties(Model):
    easy: int = field(1, pgettext_lazy("skull_and_bones", "Easy"), ge=1, le=20)
    average: int = field(2, pgettext_lazy("skull_and_bones", "Average"), ge=1, le=20)
    hard: int = field(3, pgettext_lazy("skull_and_bones", "Hard"), ge=1, le=20)
    very_hard: int = field(4, pgettext_lazy("skull_and_bones", "Very hard"), ge=1, le=20)
    heroic: int = field(6, pgettext_lazy("skull_and_bones", "Heroic"), ge=1, le=20)


class FirstAidTable(Model):
    one: Difficulty = field(Difficulty.EASY, _("One attribute hurt"))
    two: Difficulty = field(Difficulty.AVERAGE, _("Two attributes hurt"))
    three: Difficulty = field(Difficulty.HARD, _("Three attributes hurt"))
    four: Difficulty = field(Difficulty.VERY_HARD, _("Four attributes hurt"))


class Options(HouseRules):
    difficulties: Difficulties = field(
        Difficulties, _("Resolution table"), help=_("The successes that each difficulty needs."), ruling=True
    )
    first_aid: FirstAidTable = field(
        FirstAidTable,
        _("Difficulty of first aid"),
        help=_("It depends on how many of the patient's attributes are hurt."),
        ruling=True,
    )
    victory_animus: int = field(
        1,
        _("Animus for a victory"),
        help=_(
            "The white Animus that the GM is offered to award for beating a foe with more black Animus than white. "
            "With 0, there is no offer."
        ),
        ge=0,
        le=10,
        ruling=True,
    )
    bonuses_before_defence: bool = field(
        False,
        _("Damage bonuses count before the defence"),
        help=_("Off, talent and weapon add to a blow only once it has landed. On, they help it through the defence."),
        ruling=True,
    )

    def needed(self, difficulty: Difficulty) -> int:
        successes: int = getattr(self.difficulties, difficulty)
        return successes
