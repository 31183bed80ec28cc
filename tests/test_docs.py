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


@pytest.mark.parametrize("system", registry.resolvers())
def test_every_action_and_house_rule_is_in_the_manual(system):
    resolver = registry.resolvers()[system]
    named = set(re.findall(r"`(?:\w+\.)?(\w+)`", "".join(page.read_text() for page in PAGES)))
    assert {*(key.partition(".")[2] for key in resolver.actions), *resolver.options.model_fields} <= named


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
