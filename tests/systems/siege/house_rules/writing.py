"""Writing a house rule, and reading what it did."""

import html
from fractions import Fraction

from systems.siege.system import resolver


def book(gm, **chapters):
    gm.house_rules("siege", book=chapters)


def page(seat, path):
    return html.unescape(seat.page(path))


def query(seat, key, **params):
    return seat.ok("POST", f"queries/siege.{key}/", {"params": params})


def modifier(gm, roll, amount, **data):
    return gm.add("table.modifier", "Mud", actions=[f"siege.{roll}"], amount=str(amount), **data)


def trigger(gm, *effects, name="Omen", **data):
    return gm.add("table.trigger", name, effects=list(effects), **data)


def say(text):
    return {"do": "say", "text": text}


def adjust(field, by):
    return {"do": "adjust", "field": field, "by": str(by)}


def example(gm, key):
    found = resolver.examples[f"siege.{key}"]
    return gm.add(f"table.{found.kind}", str(found.name), **found.data())


def last_entry(seat):
    return max(seat.events(), key=lambda event: event["seq"])


def in_twentieths(odds):
    return {outcome: Fraction(chance) * 20 for outcome, chance in odds.items() if Fraction(chance)}
