"""The rules reference, written from the definition."""

from collections.abc import Iterator

from django.utils.text import get_text_list
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from systems.homebrew.options import Bounded, Game, Roll, Side, Spend, Trait
from systems.homebrew.rules.opposition import answering_roll
from systems.homebrew.rules.rolls import traits_for
from systems.homebrew.rules.traits import as_rated, groups_of
from systems.homebrew.system import resolver
from systems.resolver import Grid, Heading, Paragraphs, Text, as_shown


def _range(number: Bounded) -> str:
    trait = number if isinstance(number, Trait) else None
    return " … ".join("" if end is None else as_rated(trait, end) for end in (number.least, number.most)).strip()


def _numbers(title: Text, numbers: list[Trait] | list[Bounded]) -> Grid:
    rows = [
        (each.name, as_rated(each if isinstance(each, Trait) else None, each.start), _range(each)) for each in numbers
    ]
    return Grid((title, pgettext("homebrew", "Start"), pgettext("homebrew", "Range")), rows)


@resolver.chapter(_("Characters"), "quick_foe", id="characters")
def characters(game: Game) -> Paragraphs:
    values = [(value.name, as_shown(value.formula)) for value in game.values]
    return [
        *filter(str.strip, game.notes.splitlines()),
        *(_numbers(group or gettext("Traits"), traits) for group, traits in groups_of(game).items()),
        *([Grid((gettext("Derived values"), gettext("Formula")), values)] if values else []),
        *([] if game.traits else [gettext("The GM has yet to give this game its traits.")]),
    ]


@resolver.chapter(_("Rolls"), "roll", "answer", "spend", id="rolls")
def rolls(game: Game) -> Paragraphs:
    return [block for roll in game.rolls for block in _roll(game, roll)] or [
        gettext("The GM has yet to give this game its rolls.")
    ]


def _roll(game: Game, roll: Roll) -> Iterator[Text | Grid | Heading]:
    yield Heading(roll.name)
    if traits := traits_for(game, roll):
        choice = get_text_list([each.name for each in traits], gettext("or"))
        yield gettext("Roll it with {traits}. Its value is “trait” below.").format(traits=choice)
    if roll.asks:
        yield _numbers(gettext("Questions"), roll.asks)
    if roll.steps:
        yield Grid(
            (pgettext("homebrew", "Steps"), gettext("Formula")),
            [(each.name, as_shown(each.formula)) for each in roll.steps],
        )
    head = [gettext("The first that holds"), pgettext("homebrew", "When"), pgettext("homebrew", "Damage")]
    rows = [
        (each.name, as_shown(each.when or gettext("otherwise")), as_shown(each.damage) or "—") for each in roll.outcomes
    ]
    width = 3 if roll.harms else 2
    yield Grid(head[:width], [row[:width] for row in rows])
    if roll.compared:
        yield _opposition(game, roll)
    if roll.harms:
        yield gettext("Damage comes off the target's {gauge}. At its lowest, they are out of action.").format(
            gauge=roll.harms
        )
    yield from map(_spend, roll.spends)


def _opposition(game: Game, roll: Roll) -> str:
    contest = (
        gettext("A target answers with {answer}, and the lower “{step}” wins.")
        if roll.lowest_wins
        else gettext("A target answers with {answer}, and the higher “{step}” wins.")
    )
    ties = {
        Side.TARGET: gettext("A tie goes to the target."),
        Side.ACTOR: gettext("A tie goes to whoever started it."),
        Side.NOBODY: gettext("On a tie, nobody wins."),
    }
    damage = [gettext("Damage is dealt only on a win, and “margin” is by how much.")] if roll.harms else []
    return " ".join(
        [contest.format(answer=answering_roll(game, roll).name, step=roll.compared), ties[roll.ties], *damage]
    )


def _spend(spend: Spend) -> str:
    if spend.bonus is not None:
        text = gettext("{name}: once after the roll, spend {cost} {gauge} for {bonus} to “{step}”.")
    elif spend.step:
        text = gettext("{name}: once after the roll, spend {cost} {gauge} to reroll “{step}”.")
    else:
        text = gettext("{name}: once after the roll, spend {cost} {gauge} to reroll all the dice.")
    return text.format(**dict(spend) | {"bonus": as_shown(f"{spend.bonus or 0:+}")})


@resolver.chapter(_("Fights"), id="fights")
def fights(game: Game) -> Paragraphs:
    if not game.initiative:
        order = gettext("Fighters act in the order in which they were chosen.")
    elif game.lowest_first:
        order = gettext("When a fight starts, each fighter works out {formula}. The lowest acts first.")
    else:
        order = gettext("When a fight starts, each fighter works out {formula}. The highest acts first.")
    return [order.format(formula=as_shown(game.initiative)), gettext("Whoever is out of action is passed over.")]


@resolver.chapter(_("Changing the game"), "start_from", "save_game", "discard_draft", id="building")
def building(game: Game) -> Paragraphs:
    return [gettext("The GM can change the game at any time, in the builder. Past rolls stay as they were.")]
