"""Plays something that throws dice once for every way in which they can fall."""

from fractions import Fraction


class _Unthrown(Exception):
    def __init__(self, sides):
        self.sides = sides


def every_throw(play):
    """`play` takes a function from some dice's sides to their faces. Yields each of its results, with its chance."""
    to_try = [((), Fraction(1))]
    while to_try:
        faces, chance = to_try.pop()
        left = list(faces)

        def face(sides, left=left):
            if not left:
                raise _Unthrown(sides)
            return left.pop(0)

        try:
            yield play(lambda sides: [face(each) for each in sides]), chance
        except _Unthrown as die:
            to_try += [((*faces, each), chance / die.sides) for each in range(1, die.sides + 1)]
