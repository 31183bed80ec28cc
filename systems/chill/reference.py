"""The rules at a glance, and the rolls of the odds workshop."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from systems.chill import tracks
from systems.chill.checks import BOOST
from systems.chill.degrees import Degree, grade
from systems.chill.injuries import BLOOD_LOSS
from systems.chill.system import Options, resolver
from systems.chill.tracks import Injury, Trauma
from systems.chill.traits import Skill
from systems.resolver import Grid, Model, Odds, Option, Paragraphs, field, odds_of


@resolver.chapter(gettext_lazy("Tests"), "test", "opposed", id="tests")
def tests(options: Options) -> Paragraphs:
    colossal = (
        _("A double, up to the target") if options.double_on_target_is_colossal else _("A double, under the target")
    )
    degrees = [
        (Degree.COLOSSAL, colossal, _("Your side wins a token")),
        (Degree.MAJOR, _("Up to half the target"), _("It works")),
        (Degree.MINOR, _("Up to the target"), _("It works, at a price")),
        (Degree.FAILURE, _("Over the target"), _("It fails")),
        (Degree.FIASCO, _("A double, over the target"), _("It goes wrong, and your side loses a token")),
    ]
    return [
        Grid((_("Degree"), "d100", _("Effect")), degrees),
        _("01 always succeeds, and 00 always fails. When two act at once, the better success wins; equal ones cancel."),
        _("A trained skill equals its attribute, and an untrained one half of it. A specialisation adds to the skill."),
        Grid((_("Skill"), _("Attribute")), [(skill, skill.attribute) for skill in Skill]),
    ]


@resolver.chapter(
    gettext_lazy("Tokens"),
    "boost",
    "turn_token",
    "sense",
    "setback",
    "use_discipline",
    "invite_trouble",
    "grant_trouble",
    id="tokens",
)
def tokens(options: Options) -> Paragraphs:
    return [
        _("Spending a token turns it over, for the other side to use."),
        _(
            "Either side may add {boost} to a target, before or after the roll. Boosts allowed on one test: {limit}."
        ).format(boost=BOOST, limit=options.boosts_per_test),
        _("Light also lowers a trauma, powers the Art, or senses the Unknown. Dark buys a setback, or the Evil Way."),
        _(
            "A motivation stands in for a token once a game night. Its other box "
            "invites trouble, and wins back a token."
        ),
        _("Each entry of a history stands in for a token once for its player, and once for the GM."),
    ]


@resolver.chapter(
    gettext_lazy("Fights"),
    *("start_fight", "next_turn", "delay", "resume", "join_fight", "leave_fight", "win_ties", "end_fight"),
    *("attack", "defend", "quick_foe"),
    id="fights",
)
def fights(options: Options) -> Paragraphs:
    return [
        _("Each round goes by current stamina, highest first. On your turn you may delay, and act later in the round."),
        _("A minor success deals the weapon's injury, a major one a level more, and a colossal one two more."),
        _("You may defend after a successful reaction, or with a delayed action against someone slower."),
        _(
            "A defence as good as the attack stops it. A weaker one takes off a level "
            "for each of its levels of success."
        ),
    ]


@resolver.chapter(gettext_lazy("Surprise and reaction"), "surprise", "react", id="reactions")
def reactions(options: Options) -> Paragraphs:
    effects = [
        (Degree.COLOSSAL, _("Act first, or at the same moment")),
        (Degree.MAJOR, _("Act first, or at the same moment")),
        (Degree.MINOR, _("Act at the same moment")),
        (Degree.FAILURE, _("Every action is halved this round")),
        (Degree.FIASCO, _("No action this round")),
    ]
    return [
        _("Both roll reflexes. Failing a surprise test costs a round."),
        Grid((_("Reaction test"), _("Effect")), effects),
    ]


def _boxes(options: Options) -> Paragraphs:
    return [
        _("The penalties of a track's boxes add up.")
        if options.penalties_stack
        else _("Only a track's worst box counts."),
        _("If its box is ticked, harm moves up to the next free one.")
        if options.ticked_box_escalates
        else _("If its box is ticked, harm only costs its points."),
    ]


def _costs(level: Injury | Trauma) -> tuple[Injury | Trauma, int, int]:
    return level, -tracks.points(level), -tracks.points(level) if tracks.has_box(level) else 0


@resolver.chapter(gettext_lazy("Injuries"), "injure", "exert", "first_aid", "rescue", "pass_round", id="injuries")
def injuries(options: Options) -> Paragraphs:
    return [
        Grid((_("Injury"), _("Stamina"), _("Body tests")), [_costs(level) for level in Injury if tracks.points(level)]),
        *_boxes(options),
        _(
            "Until first aid succeeds, a major injury costs {loss} stamina for each "
            "effort, and a critical one each round."
        ).format(loss=BLOOD_LOSS),
        _("With no stamina and an open critical injury, you die when the scene ends. A lethal injury kills at once."),
        _("Turning every light token, and at least one, saves an envoy's life. No box can do that."),
    ]


@resolver.chapter(gettext_lazy("Traumas"), "resolve", "buy_down", "traumatise", id="traumas")
def traumas(options: Options) -> Paragraphs:
    return [
        _("Roll willpower. A minor success lowers the trauma a level, a major two, and a colossal one cancels it."),
        _(
            "A failure costs the round, and a fiasco also raises the trauma a level. "
            "Each light token then lowers it one."
        ),
        Grid((_("Trauma"), _("Willpower"), _("Mind tests")), [_costs(level) for level in Trauma]),
        *_boxes(options),
        _("With no willpower left you collapse: each failure then ticks one more box."),
    ]


class Build(Model):
    rating: int = field(55, gettext_lazy("Rating"), ge=0, le=200)
    boosts: int = field(
        0, gettext_lazy("Tokens spent"), ge=0, le=10, help=gettext_lazy("As far as the house rules allow.")
    )


@resolver.experiment(
    gettext_lazy("Test"),
    id="test",
    across=gettext_lazy("Difficulty"),
    steps=[Option(modifier, f"{modifier:+}".replace("-", "−")) for modifier in range(30, -51, -10)],
)
def test(options: Options, build: Build, modifier: int) -> Odds:
    target = build.rating + modifier + BOOST * min(build.boosts, options.boosts_per_test)
    return odds_of(Degree, lambda roll: grade(roll, target, options), 100)
