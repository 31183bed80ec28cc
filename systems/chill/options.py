"""The house rules: each is our ruling on something that the book leaves open."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import HouseRules, field


class Options(HouseRules):
    double_on_target_is_colossal: bool = field(
        False,
        _("A double on the target is colossal"),
        help=_("Off, rolling 44 against 44 is a minor success. On, it is colossal, as in the published game."),
        ruling=True,
    )
    boosts_per_test: int = field(
        1,
        _("Boosts per test"),
        help=_("How many times one test can be boosted, by token or by box."),
        ge=0,
        le=10,
        ruling=True,
    )
    penalties_stack: bool = field(
        False,
        _("Penalties add up"),
        help=_("Off, only the worst injury and the worst trauma count. On, every ticked box does."),
        ruling=True,
    )
    ticked_box_escalates: bool = field(
        True,
        _("A ticked box passes harm up"),
        help=_("On, an injury or trauma whose box is taken moves to the next free one. Off, it only costs its points."),
        ruling=True,
    )
