"""The rules at a glance, as the table's house rules make them."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from systems.chill.options import Options
from systems.chill.rules.combat.attacks import ATTACK_STEPS, BARE_HANDS_INJURY
from systems.chill.rules.combat.defence import DEFENCE_STEPS
from systems.chill.rules.combat.reactions import (
    FAILED_REACTION_SHARE,
    REACTION_ATTRIBUTE,
    REACTIONS,
    SURPRISE_ATTRIBUTE,
)
from systems.chill.rules.harm.death import FEWEST_TOKENS_FOR_RESCUE
from systems.chill.rules.harm.injuries import BLOOD_LOSS, INJURIES, THRESHOLDS, Bleeding
from systems.chill.rules.harm.tracks import Level, Track
from systems.chill.rules.harm.traumas import TRAUMAS
from systems.chill.rules.resolve import RESOLVE_ATTRIBUTE, RESOLVE_OUTCOMES, TRAUMA_STEPS_PER_TOKEN
from systems.chill.rules.rolls import ALWAYS_FAILS, ALWAYS_SUCCEEDS, MAJOR_SUCCESS_SHARE, Degree
from systems.chill.rules.skills import SKILLS
from systems.chill.rules.tokens import BOOST, PRICES, TOKENS_FOR_TROUBLE, TOKENS_WON
from systems.chill.rules.traits import UNTRAINED_SHARE
from systems.chill.system import resolver
from systems.resolver import Grid, Paragraphs


@resolver.chapter(gettext_lazy("Tests"), "test", "opposed", id="tests")
def tests(options: Options) -> Paragraphs:
    colossal = (
        _("A double, up to the target") if options.double_on_target_is_colossal else _("A double, under the target")
    )
    major = _("Up to {share} per cent of the target").format(share=options[MAJOR_SUCCESS_SHARE])
    degrees = [
        (Degree.COLOSSAL, colossal, _("It works")),
        (Degree.MAJOR, major, _("It works")),
        (Degree.MINOR, _("Up to the target"), _("It works, at a price")),
        (Degree.FAILURE, _("Over the target"), _("It fails")),
        (Degree.FIASCO, _("A double, over the target"), _("It goes wrong")),
    ]
    rows = [(*row, _signed(options[TOKENS_WON][row[0]])) for row in degrees]
    sure, hopeless = options[ALWAYS_SUCCEEDS], options[ALWAYS_FAILS]
    return [
        Grid((_("Degree"), "d100", _("Effect"), _("Your side's tokens")), rows),
        *([_("A roll of {roll} or less always succeeds.").format(roll=sure)] if sure else []),
        *([_("A roll of {roll} or more always fails.").format(roll=hopeless)] if hopeless <= 100 else []),
        _("When two act at once, the better success wins; equal ones cancel."),
        _(
            "A trained skill equals its attribute, and an untrained one {share} per cent of it. "
            "A specialisation adds to the skill."
        ).format(share=options[UNTRAINED_SHARE]),
        Grid((_("Skill"), _("Attribute")), [(each.name, each.attribute) for each in options[SKILLS].values()]),
    ]


def _signed(number: int | None) -> str:
    return f"{number:+}".replace("-", "−") if number else "—"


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
        ngettext(
            "A token adds {boost} to a target number, before or after the roll. A test can take {limit} such boost.",
            "A token adds {boost} to a target number, before or after the roll. A test can take {limit} such boosts.",
            options.boosts_per_test,
        ).format(boost=options[BOOST], limit=options.boosts_per_test),
        Grid(
            (_("To buy"), _("Tokens")),
            [
                (_("a discipline of the Art"), options[PRICES].art),
                (_("sensing the Unknown"), options[PRICES].sense),
                (_("a discipline of the Evil Way"), options[PRICES].evil_way),
                (_("a setback"), options[PRICES].setback),
            ],
        ),
        _("A motivation stands in for a token once a game night."),
        ngettext(
            "Its other box invites trouble, which wins back {count} token.",
            "Its other box invites trouble, which wins back {count} tokens.",
            options[TOKENS_FOR_TROUBLE],
        ).format(count=options[TOKENS_FOR_TROUBLE]),
        _("Each entry of a history stands in for a token once for its player, and once for the GM."),
    ]


@resolver.chapter(
    gettext_lazy("Fights"),
    *("start_fight", "next_turn", "delay", "resume", "join_fight", "leave_fight", "win_ties", "end_fight"),
    *("attack", "defend", "quick_foe"),
    id="fights",
)
def fights(options: Options) -> Paragraphs:
    steps = options[ATTACK_STEPS], options[DEFENCE_STEPS]
    return [
        _("Each round goes by current stamina, highest first. On your turn you may delay, and act later in the round."),
        _("A hit deals the weapon's injury, moved by its degree. Bare hands: {injury}.").format(
            injury=options[BARE_HANDS_INJURY].label
        ),
        _("You may defend after a successful reaction, or with a delayed action against someone slower."),
        _("A defence as good as the attack stops it. A weaker one only moves the injury."),
        Grid(
            (_("Levels of injury"), _("Attack"), _("Weaker defence")),
            [(degree, *(_signed(each.get(degree)) for each in steps)) for degree in Degree],
        ),
    ]


@resolver.chapter(gettext_lazy("Surprise and reaction"), "surprise", "react", id="reactions")
def reactions(options: Options) -> Paragraphs:
    return [
        _("A surprise test rolls {surprise}, and failing it costs a round. A reaction test rolls {reaction}.").format(
            surprise=options[SURPRISE_ATTRIBUTE].label, reaction=options[REACTION_ATTRIBUTE].label
        ),
        Grid((_("Reaction test"), _("Effect")), list(options[REACTIONS].items())),
        _("A hindered action is at {share} per cent of its rating.").format(share=options[FAILED_REACTION_SHARE]),
    ]


def _house_rules_of_tracks(options: Options) -> Paragraphs:
    return [
        _("The penalties of all ticked boxes add up.")
        if options.penalties_stack
        else _("Only the worst ticked box gives its penalty."),
        _("If its box is ticked, harm moves up to the next free one.")
        if options.ticked_box_escalates
        else _("If its box is ticked, harm only costs its points."),
    ]


def _costs(track: Track[Level], options: Options) -> list[tuple[Level, int, int]]:
    """A row for each level that costs points, which a lethal injury does not."""
    return [(level, -harm.loss, -(harm.penalty or 0)) for level, harm in options[track.harms].items()]


@resolver.chapter(gettext_lazy("Injuries"), "injure", "exert", "first_aid", "rescue", "pass_round", id="injuries")
def injuries(options: Options) -> Paragraphs:
    bleeds = {Bleeding.ON_EFFORT: _("with each effort"), Bleeding.EACH_ROUND: _("every round"), None: "—"}
    rows = [(*row, bleeds[options[THRESHOLDS].bleeding_of(row[0])]) for row in _costs(INJURIES, options)]
    return [
        Grid((_("Injury"), _("Stamina"), _("Body tests"), _("It bleeds")), rows),
        *_house_rules_of_tracks(options),
        _("Until first aid succeeds, bleeding costs {loss} stamina each time.").format(loss=options[BLOOD_LOSS]),
        _("With no stamina, whoever bleeds every round dies when the scene ends. A lethal injury kills at once."),
        _("Turning every light token, and at least {count}, saves an envoy's life. No box can do that.").format(
            count=options[FEWEST_TOKENS_FOR_RESCUE]
        ),
    ]


@resolver.chapter(gettext_lazy("Traumas"), "resolve", "buy_down", "traumatise", id="traumas")
def traumas(options: Options) -> Paragraphs:
    outcomes = [
        (degree, _("no trauma") if steps is None else _signed(steps), _("lost") if loses_round else "—")
        for degree, (steps, loses_round) in options[RESOLVE_OUTCOMES].items()
    ]
    return [
        _("Roll {attribute}: the degree moves the trauma at stake.").format(attribute=options[RESOLVE_ATTRIBUTE].label),
        Grid((_("Resolve test"), _("Levels of trauma"), _("Round")), outcomes),
        _("Each light token then lowers it by {levels}.").format(levels=options[TRAUMA_STEPS_PER_TOKEN]),
        Grid((_("Trauma"), _("Willpower"), _("Mind tests")), _costs(TRAUMAS, options)),
        *_house_rules_of_tracks(options),
        _("With no willpower left you collapse: each failure then ticks one more box."),
    ]
