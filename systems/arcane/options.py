"""The house rules, beside the figures of `rules.book`. Where the book gives a default, it comes from `rules`."""

from typing import Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import model_validator

from systems.arcane.rules.rolls.outcomes import CRITICAL_FAILURE_FROM, CRITICAL_SUCCESS_UP_TO, DIE, Criticals
from systems.arcane.rules.traits.bonuses import DESCRIPTION_BONUS
from systems.resolver import HouseRules, Word, field


class Side(Word, code="arcane.Side"):
    RESISTANCE = "resistance", _("The side that resists")
    ATTEMPT = "attempt", _("The side that attempts")


class Options(HouseRules):
    critical_success_up_to: int = field(
        CRITICAL_SUCCESS_UP_TO,
        _("Critical success up to"),
        help=_("This roll or less is a critical success, whatever the threshold. With 0, none is."),
        ge=0,
        le=DIE,
        ruling=True,
    )
    critical_failure_from: int = field(
        CRITICAL_FAILURE_FROM,
        _("Critical failure from"),
        help=_("This roll or more is a critical failure, whatever the threshold. With 101, none is."),
        ge=1,
        le=DIE + 1,
        ruling=True,
    )
    tie_goes_to: Side = field(
        Side.RESISTANCE,
        _("Equal margins go to"),
        help=_("Who wins an opposed test when both sides succeed by the same margin."),
        ruling=True,
    )
    criticals_in_rescue: bool = field(
        True,
        _("Criticals hold in a rescue"),
        help=_("On, a critical success rescues and a critical failure does not. Off, only rolling high counts."),
        ruling=True,
    )
    action_economy: bool = field(
        True,
        _("Use the action system"),
        help=_("In a fight, each has one action and one reaction a round. The GM can suspend it at any moment."),
        ruling=True,
    )
    standard_attack_bonus: int = field(
        10,
        _("Bonus of a standard attack"),
        help=_("What a brutal or aimed attack gains for taking the whole turn."),
        ge=0,
        le=100,
        ruling=True,
    )
    description_bonus: int = field(
        DESCRIPTION_BONUS,
        _("Bonus for a good description"),
        help=_("What the GM's “Well described” adds to a character's next test."),
        ge=1,
        le=100,
        ruling=True,
    )
    heavy_wound_penalty: int = field(
        10,
        _("Usual penalty of a heavy wound"),
        help=_("What a heavy wound takes off a characteristic, unless the GM gives another figure."),
        ge=1,
        le=100,
        ruling=True,
    )

    @model_validator(mode="after")
    def _criticals_do_not_overlap(self) -> Self:
        if self.critical_success_up_to >= self.critical_failure_from:
            raise ValueError(gettext("Critical successes must end before critical failures begin."))
        return self

    @property
    def criticals(self) -> Criticals:
        return Criticals(self.critical_success_up_to, self.critical_failure_from)
