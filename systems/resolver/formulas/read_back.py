"""A formula in words, so that whoever wrote it sees how it was understood."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from systems.resolver.formulas.binding import Bound, Names, no_names, span
from systems.resolver.formulas.pools import Pool
from systems.resolver.formulas.spans import span_of_operation
from systems.resolver.notation.operators import COMPARISONS
from systems.resolver.notation.tree import Dice, Formula, Name, Node, Number, Operation, Test, walk
from systems.resolver.play.lines import Line, Message, Phrase
from systems.resolver.values.words import Word


class Sign(Word, code="resolver.Sign"):
    PLUS = "+", _("plus")
    MINUS = "-", _("minus")
    TIMES = "*", _("times")
    OVER = "/", _("divided by")
    AT_LEAST = ">=", _("is at least")
    AT_MOST = "<=", _("is at most")
    ABOVE = ">", _("is more than")
    BELOW = "<", _("is less than")
    EQUAL = "=", _("is")
    OTHER = "!=", _("is not")
    AND = "and", _("and")
    OR = "or", _("or")
    NOT = "not", _("it is false that")


READS = Message("table.formula_reads", _("In words: {words}."), place="working")
GROUP = Message("table.formula_group", "({words})")
FIGURE = Message("table.formula_figure", "{figure} ({value})")
DICE = Message(
    "table.formula_dice", lambda n: ngettext("{count} die of {sides} sides", "{count} dice of {sides} sides", n)
)
FATE_DICE = Message("table.formula_fate_dice", lambda n: ngettext("{count} Fate die", "{count} Fate dice", n))
WITH_OPTIONS = Message("table.formula_with_options", "{dice} ({options})")
ROUNDED_DOWN = Message("table.formula_rounded_down", _("(rounded down)"))
TESTS = {
    ">=": Message("table.formula_or_more", _("{number} or more")),
    "<=": Message("table.formula_or_less", _("{number} or less")),
}
TOP_FACE = Message("table.formula_top_face", _("the top face"))
REROLLS = {
    True: Message("table.formula_reroll_once", _("rerolled once on {test}")),
    False: Message("table.formula_reroll", _("rerolled for as long as it shows {test}")),
}
ADDS_A_DIE = Message("table.formula_explode", _("one more die on {test}"))
ADDS_ONE_DIE = Message("table.formula_explode_once", _("one more die on {test}, once only"))
ADDS_TO_ITSELF = Message("table.formula_compound", _("thrown again and added to itself on {test}"))
KEEPS = {
    (False, True): Message(
        "table.formula_keep_highest", lambda n: ngettext("keeping the highest", "keeping the {count} highest", n)
    ),
    (False, False): Message(
        "table.formula_keep_lowest", lambda n: ngettext("keeping the lowest", "keeping the {count} lowest", n)
    ),
    (True, True): Message(
        "table.formula_drop_highest", lambda n: ngettext("dropping the highest", "dropping the {count} highest", n)
    ),
    (True, False): Message(
        "table.formula_drop_lowest", lambda n: ngettext("dropping the lowest", "dropping the {count} lowest", n)
    ),
}
COUNTS = Message("table.formula_successes", _("counting a success on {test}"))
COUNTS_AGAINST = Message("table.formula_failures", _("less one on {test}"))
FUNCTIONS = {
    "min": Message("table.formula_min", _("the lowest of ({words})")),
    "max": Message("table.formula_max", _("the highest of ({words})")),
    "abs": Message("table.formula_abs", _("({words}) without its sign")),
    "ceil": Message("table.formula_ceil", _("({words}) rounded up")),
    "floor": Message("table.formula_floor", _("({words}) rounded down")),
    "round": Message("table.formula_round", _("({words}) rounded to the nearest")),
    "tens": Message("table.formula_tens", _("the tens of ({words})")),
    "units": Message("table.formula_units", _("the units of ({words})")),
    "double": Message("table.formula_double", _("({words}) is a double")),
    "count": Message("table.formula_count", _("the number of dice for which ({words})")),
    "highest": Message("table.formula_highest", _("the highest die of {words}")),
    "lowest": Message("table.formula_lowest", _("the lowest die of {words}")),
}
REMAINDER = Message("table.formula_mod", _("the remainder of ({number}) divided by ({divisor})"))
CHOICE = Message("table.formula_if", _("(if {test}, then {yes}, else {no})"))
FOREGONE = Message(
    "table.formula_foregone",
    _("This compares the total, so it always ends the same way. To count the dice that succeed, write {fix}."),
)
D66 = Message("table.formula_d66", _("This is one die of 66 sides. For two d6 read as tens and units, write d6*10+d6."))

_BINDING = {"or": 1, "and": 2, "not": 3, **dict.fromkeys(COMPARISONS, 4), "+": 5, "-": 5, "negative": 7}
_BINDING |= dict.fromkeys(("*", "/", "exact /"), 6)


def read_back(formula: Formula, names: Names = no_names) -> Line:
    return READS(words=in_words(formula, names))


def in_words(formula: Formula, names: Names = no_names) -> Phrase:
    return Phrase(_words(formula.root, names))


def is_plain(formula: Formula) -> bool:
    """A sum of dice and numbers, which needs no reading."""
    return all(map(_is_plain, walk(formula.root)))


def advice(formula: Formula, bound: Bound) -> Iterator[Line]:
    """On what is valid, but probably not what was meant."""
    if any(dice.sides == Number(66) for dice in formula.dice):
        yield D66()
    pool, (sign, against) = bound.total, bound.comparison or ("", None)
    if isinstance(pool, Pool) and pool.count > 1 and not pool.dice.counting and isinstance(against, int):
        low, high = span_of_operation(sign, [span(pool), span(against)])
        if low == high and against in pool.faces:
            face = against + {">": 1, "<": -1}.get(sign, 0)
            yield FOREGONE(fix=f"{pool.count}d{pool.sides}cs{sign[0]}={face}")


def _is_plain(node: Node) -> bool:
    if isinstance(node, Dice):
        return node.sides is not None and node == Dice(node.count, node.sides, node.column)
    return isinstance(node, Number) or (isinstance(node, Operation) and node.key in ("+", "-", "negative"))


def _words(node: Node, names: Names, binding: int = 0) -> list[Any]:
    """In parentheses, if it binds less tightly than its place requires."""
    if isinstance(node, Number):
        return [node.value]
    if isinstance(node, Name):
        return [node.text if (value := names(node.text)) is None else FIGURE(figure=node.text, value=value)]
    if isinstance(node, Dice):
        return [_dice(node, names)]
    if node.key not in _BINDING:
        return [_function(node, names)]
    own, sign = _BINDING[node.key], Sign({"negative": "-", "exact /": "/"}.get(node.key, node.key))
    *left, right = node.operands
    words = [word for each in left for word in _words(each, names, own + (node.key in COMPARISONS))]
    words += [sign, *_words(right, names, own + len(left)), *([ROUNDED_DOWN()] if node.key == "/" else [])]
    return words if own >= binding else [GROUP(words=Phrase(words))]


def _function(node: Operation, names: Names) -> Line:
    parts = [Phrase(_words(operand, names)) for operand in node.operands]
    if node.key == "if":
        return CHOICE(test=parts[0], yes=parts[1], no=parts[2])
    return REMAINDER(number=parts[0], divisor=parts[1]) if node.key == "mod" else FUNCTIONS[node.key](words=parts)


def _dice(dice: Dice, names: Names) -> Line:
    def amount(node: Node) -> Any:
        return node.value if isinstance(node, Number) else Phrase(_words(node, names, binding=9))

    count = amount(dice.count)
    line = DICE(count=count, sides=amount(dice.sides)) if dice.sides else FATE_DICE(count=count)
    options = list(_options(dice))
    return WITH_OPTIONS(dice=line, options=options) if options else line


def _options(dice: Dice) -> Iterator[Line]:
    if reroll := dice.reroll:
        yield REROLLS[reroll.once](test=_test(reroll.test))
    if explode := dice.explode:
        message = ADDS_TO_ITSELF if explode.same_die else ADDS_ONE_DIE if explode.once else ADDS_A_DIE
        yield message(test=_test(explode.test) if explode.test else TOP_FACE())
    if keep := dice.keep:
        yield KEEPS[keep.drops, keep.highest](count=keep.count)
    if counting := dice.counting:
        yield COUNTS(test=_test(counting.success))
        yield from [COUNTS_AGAINST(test=_test(counting.failure))] if counting.failure else []


def _test(test: Test) -> Line | int:
    return test.number if test.sign == "=" else TESTS[test.sign](number=test.number)
