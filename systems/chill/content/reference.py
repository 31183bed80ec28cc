"""The rules at a glance, as the table's house rules make them."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from systems.chill.options import Options
from systems.chill.rules.combat.reactions import REACTIONS, Reaction
from systems.chill.rules.harm.injuries import BLOOD_LOSS, INJURIES
from systems.chill.rules.harm.tracks import Level, Track
from systems.chill.rules.harm.traumas import TRAUMAS
from systems.chill.rules.rolls import Degree
from systems.chill.rules.tokens import BOOST
from systems.chill.rules.traits import ATTRIBUTE_OF
from systems.chill.system import resolver
from systems.resolver import Grid, Paragraphs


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
        Grid((_("Skill"), _("Attribute")), list(ATTRIBUTE_OF.items())),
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
    effects = {
        Reaction.ACTS_FIRST: _("Act first, or at the same moment"),
        Reaction.ACTS_SIMULTANEOUSLY: _("Act at the same moment"),
        Reaction.ACTS_AT_HALF: _("Every action is halved this round"),
        Reaction.CANNOT_ACT: _("No action this round"),
    }
    return [
        _("Both roll reflexes. Failing a surprise test costs a round."),
        Grid((_("Reaction test"), _("Effect")), [(degree, effects[REACTIONS[degree]]) for degree in Degree]),
    ]


def _house_rules_of_tracks(options: Options) -> Paragraphs:
    return [
        _("The penalties of a track's boxes add up.")
        if options.penalties_stack
        else _("Only a track's worst box counts."),
        _("If its box is ticked, harm moves up to the next free one.")
        if options.ticked_box_escalates
        else _("If its box is ticked, harm only costs its points."),
    ]


def _costs(track: Track[Level]) -> list[tuple[Level, int, int]]:
    """A row for each level that costs points, which a lethal injury does not."""
    return [(level, -harm.loss, -harm.penalty) for level, harm in track.levels.items() if harm.loss]


@resolver.chapter(gettext_lazy("Injuries"), "injure", "exert", "first_aid", "rescue", "pass_round", id="injuries")
def injuries(options: Options) -> Paragraphs:
    return [
        Grid((_("Injury"), _("Stamina"), _("Body tests")), _costs(INJURIES)),
        *_house_rules_of_tracks(options),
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
        Grid((_("Trauma"), _("Willpower"), _("Mind tests")), _costs(TRAUMAS)),
        *_house_rules_of_tracks(options),
        _("With no willpower left you collapse: each failure then ticks one more box."),
    ]
