"""The rules at a glance, and the rolls of the odds workshop."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from systems.arcane.character import EXHAUSTION_PER_POINT, Character
from systems.arcane.characteristics import Characteristic, Characteristics
from systems.arcane.economy import Deed, Pace
from systems.arcane.outcomes import Mode, Outcome, Throw, Verdict, grade, grade_rescue, judge
from systems.arcane.skills import INNATE
from systems.arcane.system import Options, Side, resolver
from systems.arcane.thresholds import Terms, signed, threshold_of
from systems.resolver import Grid, Model, Odds, Option, Paragraphs, field, number_chips, odds_of


@resolver.chapter(pgettext_lazy("arcane", "Tests"), "test", "learn", "praise", id="tests")
def tests(options: Options) -> Paragraphs:
    outcomes = [
        (Outcome.CRITICAL_SUCCESS, f"≤ {options.critical_success_up_to}"),
        (Outcome.SUCCESS, _("Up to the threshold")),
        (Outcome.FAILURE, _("Over the threshold")),
        (Outcome.CRITICAL_FAILURE, f"≥ {options.critical_failure_from}"),
    ]
    innate = [(skill, skill.profile.characteristic) for skill in INNATE]
    return [
        Grid((pgettext("arcane", "Outcome"), "d100"), outcomes),
        _("The threshold is a characteristic, plus any skill, reputation, arcanes and circumstances."),
        _("The margin, threshold minus roll, says how well or how badly it went."),
        _("A good description earns +{bonus}.").format(bonus=options.description_bonus),
        _("Only an innate skill can be tried without having it, on half its characteristic."),
        Grid((_("Innate skill"), pgettext("arcane", "Characteristic")), innate),
    ]


@resolver.chapter(pgettext_lazy("arcane", "Opposed tests"), "opposed", "resist", "add_resistance", id="opposition")
def opposition(options: Options) -> Paragraphs:
    modes = [
        (Mode.STANDARD, _("If both succeed, a critical wins, or else the wider margin.")),
        (Mode.SIMPLIFIED, _("Rolling at or under the attempt's own roll stops it.")),
        (Mode.COMBAT, _("As standard, but even a miss is resisted: success then earns a riposte.")),
    ]
    return [
        Grid((_("Kind of opposition"), pgettext("arcane", "Resistance")), modes),
        _("On equal margins, the resistance holds.")
        if options.tie_goes_to is Side.RESISTANCE
        else _("On equal margins, the attempt wins."),
    ]


@resolver.chapter(
    pgettext_lazy("arcane", "Fights"),
    *("start_fight", "next_turn", "give_turn", "move_fighter", "join_fight", "leave_fight", "end_fight", "quick_foe"),
    *("attack", "riposte", "waive", "act", "convert", "renew", "suspend", "cast", "keep_up", "release"),
    id="fights",
)
def fights(options: Options) -> Paragraphs:
    always = _("The GM sets the order. A spell cast directly at someone is resisted with Mental.")
    if not options.action_economy:
        return [always, _("This table's house rules leave the action system out.")]
    rolled = {
        Pace.QUICK: [_("Simple attack"), _("Keep up a spell")],
        Pace.STANDARD: [_("Brutal or aimed attack"), pgettext("arcane", "Cast a spell")],
    }
    costs = [
        (pace, ", ".join([*rolled.get(pace, []), *(str(deed.label) for deed in Deed if deed.pace is pace)]))
        for pace in Pace
    ]
    return [
        always,
        _("Each turn brings one action and one reaction. What is left of the action becomes reactions."),
        Grid((pgettext("arcane", "Action"), pgettext("arcane", "Examples")), costs),
        _("A brutal or aimed attack gains +{bonus}.").format(bonus=options.standard_attack_bonus),
        _("Half a reaction buys a dodge, a parry for anyone, a riposte after a parry, or a rescue."),
    ]


@resolver.chapter(pgettext_lazy("arcane", "Rescue"), "offer_rescue", "grant_rescue", "rescue", id="rescues")
def rescues(options: Options) -> Paragraphs:
    return [
        _("Say how you help. If the GM agrees, roll at or above your partner's failed roll to make it a success."),
        _("In an opposed test, the side that is rescued wins. A defence can be rescued, but not an attack."),
        _("Nothing can make up for a critical failure."),
        *(
            [_("A critical success always rescues, and a critical failure never.")]
            if options.criticals_in_rescue
            else []
        ),
    ]


@resolver.chapter(
    gettext_lazy("Fatigue and Dream points"), "tire", "rest", "reroll", "reroll_success", "restore_dream", id="reserves"
)
def reserves(options: Options) -> Paragraphs:
    exhaustion = _("Effort costs fatigue points. Each one below zero is −{penalty} to every test, until rested off.")
    return [
        exhaustion.format(penalty=EXHAUSTION_PER_POINT),
        _("A Dream point rerolls anything but a critical failure. It cannot be given, and only the GM restores it."),
    ]


@resolver.chapter(gettext_lazy("Wounds and death"), "wound", "heal", "declare_death", id="wounds")
def wounds(options: Options) -> Paragraphs:
    heavy = _("A light wound is only played out. A heavy one also lowers characteristics, usually by {penalty}.")
    return [
        heavy.format(penalty=options.heavy_wound_penalty),
        _("The GM weighs the danger first, then the margin. Death comes with warning, and is final."),
    ]


class Build(Model):
    characteristic: int = field(40, pgettext_lazy("arcane", "Characteristic"), ge=0, le=100)
    innate: bool = field(False, gettext_lazy("For an innate skill that is not on the sheet: half"))
    bonus: int = field(15, pgettext_lazy("arcane", "Bonus"), ge=-100, le=100)
    fatigue: int = field(10, gettext_lazy("Fatigue points"), ge=-20, le=20)

    def threshold(self, modifier: int = 0) -> int:
        character = Character(characteristics=Characteristics(strength=self.characteristic), fatigue=self.fatigue)
        terms = Terms(characteristic=Characteristic.STRENGTH, innate=self.innate, modifier=self.bonus + modifier)
        return threshold_of(character, terms).total


@resolver.experiment(
    pgettext_lazy("arcane", "Test"),
    id="test",
    across=pgettext_lazy("arcane", "Circumstances"),
    steps=[Option(modifier, signed(modifier)) for modifier in range(30, -31, -10)],
)
def test(options: Options, build: Build, modifier: int) -> Odds:
    threshold = build.threshold(modifier)
    return odds_of(Outcome, lambda roll: grade(roll, threshold, options), 100)


@resolver.experiment(
    pgettext_lazy("arcane", "Attack"),
    id="attack",
    across=gettext_lazy("Threshold of the parry"),
    steps=number_chips(30, 45, 60, 75),
)
def attack(options: Options, build: Build, parry: int) -> Odds:
    threshold = build.threshold()

    def verdict(roll: int, answer: int) -> Verdict:
        return judge(Mode.COMBAT, Throw(roll, threshold), Throw(answer, parry), options, may_riposte=True)

    return odds_of(Verdict, verdict, 100, 100)


@resolver.experiment(
    pgettext_lazy("arcane", "Rescue"),
    id="rescue",
    across=gettext_lazy("Failed roll"),
    steps=number_chips(*range(35, 96, 10)),
)
def rescue(options: Options, build: Model, failed_roll: int) -> Odds:
    return odds_of(Outcome, lambda roll: grade_rescue(roll, failed_roll, options), 100)
