"""Trying a failed test again, which takes a change for the better."""

from typing import NamedTuple


class Try(NamedTuple):
    difficulty: int
    ability: int
    """The attribute plus the talent."""
    animus: int


def may_retry(last: Try, new: Try, *, new_trait: bool) -> bool:
    """It takes an easier task, a better attribute or talent, more Animus, or a virtue or vice not yet tried."""
    return new.difficulty < last.difficulty or new.ability > last.ability or new.animus > last.animus or new_trait
