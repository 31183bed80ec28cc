"""Every game, under rules that a table has written or changed."""

import ast
import os
import random

import pytest
from django.conf import settings
from django.utils import translation

from campaigns import paths
from config.testing.random_play import RandomGame
from config.testing.seats import open_demo
from systems.resolver import registry
from systems.resolver.values.fields import shapes
from tests.systems.advice import ADVICE

pytestmark = [pytest.mark.django_db, pytest.mark.parametrize("system", registry.games())]


def extremes(model, prefix):
    """For each figure, its path and the values furthest from the book's."""
    for name, shape in shapes(model).items():
        bounds = [
            getattr(each, side)
            for each in model.model_fields[name].metadata
            for side in ("ge", "le")
            if hasattr(each, side)
        ]
        if shape.model:
            yield from extremes(shape.model, f"{prefix}.{name}")
        elif values := list(shape.type) if shape.is_word else [True, False] if shape.type is bool else bounds:
            yield f"{prefix}.{name}", values


def wild_figures(system, chance):
    """About a third of the book's, at one bound or the other, as far as they fit together."""
    options, changed = registry.games()[system].options, {}
    for path, values in extremes(shapes(options)["book"].model, "book") if "book" in shapes(options) else ():
        if chance.random() < 1 / 3:
            tried = paths.merged(changed, paths.nested(path, chance.choice(values)))
            try:
                options.model_validate(tried)
            except ValueError:
                continue
            changed = tried
    return changed


def add_examples(gm, system):
    examples = [*registry.games()[system].examples.values(), *registry.resolvers()[registry.TABLE].examples.values()]
    there = {gauge["name"] for gauge in gm.pieces("table.gauge")}
    return [
        gm.add(f"table.{each.kind}", str(each.name), **each.data()) for each in examples if str(each.name) not in there
    ]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_example_opens_from_the_gallery_and_is_sound(system, language):
    gm = open_demo([system])
    browser, root, headers = gm.pages(), f"/c/{gm.campaign}/own-rules/", {"Accept-Language": language}
    gallery = browser.get(root, headers=headers).text
    for example in registry.games()[system].examples.values():
        assert f"example={example.id}" in gallery
        editor = browser.get(f"{root}{example.kind}/?example={example.id}", headers=headers)
        assert (editor.status_code, 'aria-invalid="true"' in editor.text) == (200, False), example.id
    with translation.override(language):
        rules = add_examples(gm, system)
    assert [fault for rule in rules for fault in gm.sheet(rule)["faults"]] == []


def test_every_figure_of_the_book_is_read_by_something(system):
    trees = [ast.parse(path.read_text()) for path in (settings.BASE_DIR / "systems" / system).rglob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    declared = {
        node.targets[0].id
        for node in nodes
        if isinstance(node, ast.Assign)
        and getattr(getattr(node.value, "func", None), "attr", "") in ("figure", "listing")
    }
    only_the_default = {id(node.value) for node in nodes if isinstance(node, ast.Attribute) and node.attr == "default"}
    names = (node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load))
    assert declared - {node.id for node in names if id(node) not in only_the_default} == set()


@pytest.mark.slow
def test_random_play_under_wild_figures_and_a_rule_on_every_roll_breaks_nothing(system, monkeypatch):
    rolls = registry.games()[system].rolls.values()
    for seed in range(int(os.environ.get("PLAY_EXAMPLES", 1))):
        game = RandomGame(system, seed, set(), ADVICE, monkeypatch)
        gm = game.demo
        gm.house_rules(system, **wild_figures(system, random.Random(seed)))
        add_examples(gm, system)
        if modified := [roll.id for roll in rolls if roll.unit]:
            gm.add("table.modifier", "Tilt", actions=modified, amount=str((1, -1, 1000, -1000)[seed % 4]))
        gm.add("table.trigger", "Echo", effects=[{"do": "say", "text": "Echo."}])
        game.since, game.start = game.store().campaign.seq, game.state()
        game.play()
        sheets = (f"sheets/{piece['id']}/" for piece in gm.pieces() if not piece["kind"].startswith("table."))
        for path in ["", "rules/", f"reference/{system}/", *sheets]:
            assert gm.pages().get(f"/c/{gm.campaign}/{path}").status_code == 200, path
