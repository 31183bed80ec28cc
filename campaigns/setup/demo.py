"""Lays out the scene that a system has written for its demo."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext

from campaigns.table.counters import Counter, Dial
from campaigns.table.encounters.sheet import Encounter
from campaigns.table.notebook.pages import Page
from campaigns.table.present_scene import Scene
from systems.resolver import DemoScene, Sheet, Table, registry


def prepare(table: Table[Any], system: str, scene: DemoScene) -> None:
    folder, secrets = gettext("Opening scene"), scene.secrets.replace("{handout}", f"[[{scene.handout}]]")
    page = table.add(Page(text=scene.text, secrets=secrets, folder=folder), scene.title)
    table.add(Page(text=scene.handout_text, folder=folder), scene.handout, hidden=True)
    table.add(Counter(goal=scene.steps, dial=Dial.CLOCK), scene.clock)
    foes = [each.id for each in table.all(Sheet) if each.head.hidden and registry.system_of(each.kind) == system]
    if foes and scene.encounter:
        table.add(Encounter(pieces=foes), scene.encounter)
    if not table.one(Scene):
        table.add(Scene(page_id=page.id))
