"""What import-linter cannot see of the layout that docs/architecture.md describes."""

import ast
import re

import grimp
import pytest
from django.conf import settings

ROOT = settings.BASE_DIR / "systems"
ROOMS = {"apps", "system", "options", "pages", "content", "actions", "sheets", "rules"}
FOR_RULES = {
    *("Book", "BookFigure", "Contender", "Face", "HouseRules", "Model", "Modifier", "Odds", "Part", "Sum", "Text"),
    *("Listed", "Word", "fold", "odds_of", "percent", "prevailing", "read_list", "whole_percent"),
    *("BadFormula", "BadStep", "Budget", "OwnWord", "Results", "Steps", "TooCostly", "find_named", "names_in"),
    *("odds_of_steps", "parse", "renamed_rows", "with_names"),
}
"""All that `rules` may take from the resolver: no form, piece, refusal or audience."""

pytestmark = pytest.mark.parametrize("system", sorted(path.parent.name for path in ROOT.glob("*/system.py")))


def nodes(system, kind, rooms=ROOMS):
    for path in sorted((ROOT / system).rglob("*.py")):
        if path.relative_to(ROOT / system).parts[0].removesuffix(".py") in rooms:
            tree = ast.parse(path.read_text())
            yield from ((path.relative_to(ROOT), node) for node in ast.walk(tree) if isinstance(node, kind))


def keywords(node):
    return {keyword.arg for keyword in node.keywords}


def test_a_system_has_the_usual_rooms_and_no_others(system):
    modules = {path.relative_to(ROOT / system).parts[0].removesuffix(".py") for path in (ROOT / system).rglob("*.py")}
    assert modules - {"__init__"} == ROOMS


def test_rules_take_only_plain_values_from_the_resolver(system):
    taken = {
        (str(path), name.name)
        for path, node in nodes(system, ast.ImportFrom, {"rules"})
        for name in node.names
        if node.module.startswith("systems.resolver") and name.name not in FOR_RULES
    }
    assert taken == set()


def test_the_rules_whose_words_the_options_borrow_do_not_read_the_options(system):
    graph, options = grimp.build_graph("systems", cache_dir=None), f"systems.{system}.options"
    borrowed = graph.find_modules_directly_imported_by(options)
    assert [module for module in borrowed if graph.chain_exists(module, options)] == []


def test_only_pages_and_content_tell_dialogs_what_to_offer(system):
    rooms = ROOMS - {"pages", "content"}
    callbacks = [
        f"{path}:{node.lineno}"
        for path, node in nodes(system, ast.Call, rooms)
        if keywords(node) & {"suggest", "when"}
        or ("choices" in keywords(node) and ast.unparse(node.func) != "Decision")
    ]
    drafts = [f"{path}:{node.lineno}" for path, node in nodes(system, ast.Name, rooms) if node.id in ("Draft", "hint")]
    pages = [f"{path}:{node.lineno}" for path, node in nodes(system, ast.FunctionDef, rooms) if node.name == "page"]
    assert [*callbacks, *drafts, *pages] == []


def test_no_id_depends_on_the_name_of_a_function_a_class_or_a_module(system):
    declaring = re.compile(r"resolver\.(action|query|ready_made|chapter|experiment)")
    implicit = [
        f"{path}:{node.lineno}"
        for path, node in nodes(system, ast.Call)
        if declaring.fullmatch(ast.unparse(node.func)) and "id" not in keywords(node)
    ]
    words = [
        f"{path}:{node.lineno}"
        for path, node in nodes(system, ast.ClassDef)
        if "Word" in map(ast.unparse, node.bases) and "code" not in keywords(node)
    ]
    assert [*implicit, *words] == []


def test_secrecy_is_changed_only_through_its_interface(system):
    inside = re.compile(r"table\.(audience|insiders|sealed|seal|named)|.*\.secrecy\._\w+|.*\.(insiders|keepers)")
    reaches = [
        f"{path}:{node.lineno}"
        for path, node in nodes(system, ast.Attribute)
        if inside.fullmatch(ast.unparse(node)) or (node.attr == "audience" and isinstance(node.ctx, ast.Store))
    ]
    assert reaches == []


def test_every_module_and_every_public_rule_says_what_it_is(system):
    silent = [str(path) for path, node in nodes(system, ast.Module, ROOMS - {"apps"}) if not ast.get_docstring(node)]
    rules = [
        f"{path}:{node.name}"
        for path, module in nodes(system, ast.Module, {"rules"})
        for node in module.body
        if isinstance(node, ast.FunctionDef) and not node.name.startswith("_") and not ast.get_docstring(node)
    ]
    assert [*silent, *rules] == []
