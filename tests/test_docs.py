"""Keeps the manual true."""

import json
import re
import shutil
import subprocess

import pytest
from django.conf import settings

from systems.resolver import registry

DOCS = settings.BASE_DIR / "docs"
PAGES = [settings.BASE_DIR / "README.md", *sorted(DOCS.glob("*.md"))]


@pytest.mark.skipif(not shutil.which("curl"), reason="the example needs curl")
def test_the_api_example_runs(server):
    [script] = re.findall(r"```sh\n(.*?)```", (DOCS / "api.md").read_text(), re.DOTALL)
    env = server.env | {"TABLEE": server.url, "TOKEN": server.account.token, "no_proxy": "*"}
    printed = subprocess.run(["bash", "-ec", script], env=env, capture_output=True, text=True, check=True).stdout
    assert json.loads(printed)["result"] == {"target_number": 50, "roll": 16, "degree": "major"}


def pages_of(system):
    """A game's own pages. The shared actions are explained with the API."""
    names = {registry.TABLE: ["api"], "siege": ["siege", "battles"]}.get(system, [system.replace("_", "-")])
    return "".join((DOCS / f"{name}.md").read_text() for name in names)


@pytest.mark.parametrize("system", registry.resolvers())
def test_every_action_and_house_rule_is_on_its_own_games_page(system):
    resolver = registry.resolvers()[system]
    named = set(re.findall(rf"`(?:{system}\.)?(\w+)`", pages_of(system)))
    declared = {key.partition(".")[2] for key in resolver.actions | resolver.queries} - {"keep", "cancel"}
    assert {*declared, *resolver.options.model_fields} - named == set()


@pytest.mark.parametrize("system", registry.games())
def test_every_rule_on_a_games_page_links_to_its_file(system):
    tables = re.findall(r"^\| Rule \|.*\n\|[-|]+\n((?:\|.*\n)+)", pages_of(system), re.MULTILINE)
    rows = "".join(tables).splitlines()
    assert rows
    assert [row for row in rows if f"](../systems/{system}/" not in row.split("|")[1]] == []


@pytest.mark.parametrize("system", registry.games())
def test_every_file_of_rules_is_linked_from_its_games_page(system):
    folder, text = settings.BASE_DIR / "systems" / system, pages_of(system)
    files = [path for path in (*folder.glob("rules.py"), *folder.glob("rules/**/*.py")) if path.stem != "__init__"]
    assert files
    assert [path for path in files if f"](../{path.relative_to(settings.BASE_DIR)})" not in text] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
