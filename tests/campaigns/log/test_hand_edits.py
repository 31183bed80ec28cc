"""A hand edit's entry says what changed."""

import re
from typing import get_args, get_origin

import pytest
from django.utils import translation

from campaigns.log.change_wording import explanation
from campaigns.log.wording import as_text
from campaigns.secrecy.events import SeenEvent
from campaigns.table.own_rules.kinds import OwnRule
from systems.resolver import registry
from systems.resolver.values.fields import shapes

AN_ID = "0123456789abcdef"
KINDS = [key for key, kind in registry.kinds().items() if not (kind.rules_only or issubclass(kind, OwnRule))]


def told(kind, path, before, after):
    change = {"piece": "p", "kind": kind, "name": "Ada", "field": path, "before": before, "after": after}
    return "\n".join(map(as_text, explanation(SeenEvent(1, None, [change]))))


def collections(model, prefix=""):
    for name, shape in shapes(model).items():
        if shape.many or get_origin(shape.type) is dict:
            yield from [(prefix + name, shape)] if shape.about.label and not shape.about.refers_to else []
        elif shape.model:
            yield from collections(shape.model, f"{prefix}{name}.")


def samples(shape):
    """Two values that the field's type allows, each with what the log should call it."""
    if get_origin(shape.type) is dict:
        keys = get_args(shape.type)[0]
        return [
            ({key: 1}, str(getattr(key, "label", key))) for key in (["Tir", "Nage"] if shape.keyed_by_name else keys)
        ]
    if shape.model:
        title = next(name for name in ("name", "text", "description", "detail") if name in shapes(shape.model))
        return [([shape.model().model_dump(mode="json") | {title: name}], name) for name in ("Tir", "Nage")]
    if shape.is_word:
        return [([word.value], str(word.label)) for word in shape.type]
    return [([name], name) for name in ("Tir", "Nage")]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("kind", [key for key in KINDS if any(collections(registry.kinds()[key]))])
def test_every_list_and_mapping_of_every_kind_names_what_came_went_or_changed(kind, language):
    with translation.override(language):
        for path, shape in collections(registry.kinds()[kind]):
            (one, its_name), (other, other_name) = samples(shape)[:2]
            both = one | other if isinstance(one, dict) else one + other
            for sign, before, after in (("+", one, both), ("−", both, one)):
                text = told(kind, path, before, after).partition(f"{sign} ")[2]
                assert (other_name in text, its_name in text) == (True, False), (path, text)
            for name, inner in shapes(shape.model).items() if shape.model else ():
                if inner.about.label and inner.type in (int, bool, str) and not inner.many:
                    new = {int: 77, bool: not one[0][name], str: "Voile"}[inner.type]
                    text = told(kind, path, both, [one[0] | {name: new}, *other])
                    assert ("→" in text, other_name in text) == (True, False), (path, name, text)
                    assert inner.type is bool or str(new) in text


@pytest.mark.parametrize("kind", KINDS)
def test_values_of_another_version_still_read_and_show_no_id(kind):
    odd = [
        None,
        3,
        "x",
        [],
        [None, "a"],
        [[1]],
        [{"name": [3], "gone": AN_ID}],
        [{"name": AN_ID}],
        {"a": {"b": 1}},
        [{}],
    ]
    for path, shape in collections(registry.kinds()[kind]):
        for before in odd:
            for after in odd[4:]:
                assert told(kind, path, before, after).startswith(("Ada · ", "Common stock · "))
        assert AN_ID not in told(kind, path, None, [{"name": AN_ID}, AN_ID] if shape.many else {AN_ID: 1, "a": 1})


@pytest.mark.parametrize("systems", [["skull_and_bones"]])
def test_rows_are_changed_renamed_added_and_removed(gm, alice):
    def rows(**ratings):
        return [{"name": name, "rating": rating} for name, rating in ratings.items()]

    ana = gm.add("skull_and_bones.character", "Ana", owner=alice, talents=rows(Tir=2, Nage=1))
    for talents, text in (
        (rows(Tir=3, Nage=1), "Tir 2 → 3"),
        (rows(Fusil=3, Nage=1), "Tir 3 → Fusil 3"),
        (rows(Nage=1, Fusil=3), "in another order"),
        (rows(Fusil=4, Esquive=2, Vol=1), "Fusil 3 → 4; + Esquive 2; + Vol 1; − Nage 1"),
    ):
        alice.edit(ana, talents=talents)
        assert alice.events()[-1]["text"] == f"Ana · Talents: {text}"
    french = alice.ok("GET", "events/", Accept_Language="fr")["results"][-1]["text"]
    assert re.sub(r"\s", " ", french) == "Ana · Talents : Fusil 3 → 4 ; + Esquive 2 ; + Vol 1 ; − Nage 1"


def test_namesakes_are_told_apart():
    sword, bow = ({"name": "Weapon", "speciality": each, "bonus": 10} for each in ("sword", "bow"))
    text = told("arcane.character", "skills", [sword, bow], [sword, bow | {"bonus": 15}])
    assert text == "Ada · Skills: Weapon, bow (Bonus: 10 → 15)"


def test_a_long_change_is_cut_short():
    text = told("chill.character", "items", [], [{"name": f"{n} " + "x" * 90, "note": "y" * 500} for n in range(200)])
    assert (len(text) < 330, text.endswith("and 198 more changes")) == (True, True)
    start = "A former sailor, tall and stooped, who has never once been seen "
    assert told("arcane.character", "concept", f"{start}sober", f"{start}asleep") == "Ada · Concept: …sober → …asleep"


def test_neither_an_npcs_rows_nor_anyones_prose_are_quoted(gm, alice, hero, npc):
    gm.edit(npc, edges=[{"name": "Vampire"}])
    assert gm.events()[-1]["text"].startswith("Thug · Edges: + Vampire")
    alice.edit(hero, notes="A slip of the thumb")
    assert alice.events()[-1]["text"] == "Nadia · Notes: edited"
    assert "Vampire" not in str(alice.events()) + alice.page("journal/")
