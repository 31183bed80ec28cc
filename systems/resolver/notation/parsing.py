"""From text to a tree. What dice tools read in different ways is refused, with the fix."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _
from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from systems.resolver.notation.dice_options import with_options
from systems.resolver.notation.operators import FUNCTIONS, READINGS, ROUNDINGS
from systems.resolver.notation.tree import BadFormula, Dice, Formula, Name, Node, Number, Operation, Reading, walk
from systems.resolver.values.words import fold

MAX_LENGTH = 200

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_PLAIN = _FULL_WIDTH | str.maketrans("−–—‑×÷’\u200b\ufeff", "----*/'  ")
_SPELLINGS = {"x": "*", "≥": ">=", "≤": "<=", "≠": "!=", "==": "=", "ou": "or", "et": "and"}
_LINE = re.compile(r"((?:\{[^{}]*\}|[^#])*)#?(.*)", re.DOTALL)


@lru_cache(2048)
def parse(text: str) -> Formula:
    """Raises `BadFormula`."""
    text = unicodedata.normalize("NFC", text)
    if len(text) > MAX_LENGTH:
        raise BadFormula(_("A formula has at most {limit} characters.").format(limit=MAX_LENGTH), MAX_LENGTH + 1)
    line = _LINE.fullmatch(re.sub(r"\s", " ", text).translate(_PLAIN))  # one character for one, so columns hold
    assert line
    try:
        root: Any = _parser().parse(line[1])
    except UnexpectedInput as error:
        ended = getattr(error, "token", None) is not None and error.token.type == "$END"  # type: ignore[attr-defined]
        place = len(line[1].rstrip()) if ended else error.pos_in_stream or 0
        raise BadFormula(_expected(line[1][:place], line[1][place:].strip()), place + 1) from None
    return Formula(text[: line.end(1)].strip(), root, text[line.start(2) :].strip())


@cache
def _parser() -> Lark:
    return Lark.open(str(Path(__file__).with_name("grammar.lark")), parser="lalr", transformer=_Builder())


def _expected(before: str, rest: str) -> str:
    if rest.startswith((".", ",")) and before[-1:].isdigit() and rest[1:2].isdigit():
        return _("Numbers are whole. For a half, write /2.")
    if rest.startswith("{") and "}" not in rest:
        return _("This brace is never closed.")
    if not before.strip() or re.search(r"([-+*/<>=≥≤≠(,;]|(?<![^\W\d])(x|and|or|not|et|ou|non))\s*$", before, re.I):
        return _("A number, dice or a name is expected here, as in 2d6+3.")
    if re.fullmatch(r"d\s*(\W.*)?", rest, re.IGNORECASE):
        return _("Say how many sides, as in 2d6.")
    if re.match(r"[0-9]*d[0-9]", rest, re.IGNORECASE):
        return _("Put + between two dice terms. To drop the lowest die, write dl.")
    if rest[:1].isalpha():
        return _("Put # before a label, and braces around a name of several words.")
    if not rest:
        return _("A closing parenthesis is expected here.")
    if rest.startswith(")"):
        return _("This parenthesis closes nothing.")
    if rest[0] in "<>=!≥≤≠":
        return _("Make one comparison at a time, and join them with “and” or “or”.")
    return _("An operator, such as + or −, is expected here.")


@v_args(inline=True)
class _Builder(Transformer[Token, Node]):
    def number(self, digits: Token) -> Node:
        return Number(int(digits))

    def name(self, token: Token) -> Node:
        return Name(token.strip("{ }"), _column(token))

    def infix(self, left: Node, sign: Token, right: Node) -> Node:
        return Operation(_SPELLINGS.get(sign.lower(), sign.lower()), (left, right), _column(sign))

    def prefix(self, sign: Token, operand: Node) -> Node:
        return operand if sign == "+" else Operation("negative" if sign == "-" else "not", (operand,), _column(sign))

    def call(self, name: Token, *operands: Node) -> Node:
        function, column = FUNCTIONS.get(fold(name)), _column(name)
        if function is None:
            known = ", ".join(dict.fromkeys(each.key for each in FUNCTIONS.values()))
            raise BadFormula(_("“{name}” is no function. These are: {known}.").format(name=name, known=known), column)
        if function.key in READINGS and (operands[1:] or not Reading.of(Operation(function.key, operands, column))):
            why = _("This reads the dice of an earlier step, by its name, as in count(pool >= 5) or highest(pool).")
            raise BadFormula(why, column)
        if len(operands) < function.operands or (len(operands) > function.operands and not function.or_more):
            example = f"{name}({', '.join('abc'[: function.operands])})"
            raise BadFormula(_("Write this function as {example}.").format(example=example), column)
        return Operation(function.key, tuple(map(_exact, operands)) if function.key in ROUNDINGS else operands, column)

    def dice(self, count: Node | None, letter: Token, sides: Node | Token, *options: Token) -> Node:
        size = (Number(100) if sides == "%" else None) if isinstance(sides, Token) else sides
        inner = (each for part in (count, size) if part for each in walk(part) if isinstance(each, Dice))
        if nested := next(inner, None):
            raise BadFormula(_("Dice cannot say how many dice or sides. Roll them first."), nested.column)
        return with_options(Dice(count or Number(1), size, _column(letter)), options)


def _column(token: Token) -> int:
    return (token.start_pos or 0) + 1


def _exact(node: Node) -> Node:
    """What is about to be rounded is not rounded down first."""
    if not isinstance(node, Operation) or node.key not in ("+", "-", "*", "/", "negative"):
        return node
    return replace(node, key="exact /" if node.key == "/" else node.key, operands=tuple(map(_exact, node.operands)))
