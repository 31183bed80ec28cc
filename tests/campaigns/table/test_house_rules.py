"""House rules that were stored by another version of their system."""

import json
from typing import ClassVar

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from pydantic import field_validator, model_validator

from campaigns.models import Campaign
from campaigns.table.house_rules import read_options
from config.testing.seats import reason
from systems.resolver import Model, field, registry

Released = registry.games()["chill"].options


def in_points(options):
    """Not safe to run twice, so that a schema that is lost shows."""
    options.pop("ticked_box_escalates", None)
    if "boosts_per_test" in options:
        options["boosts_per_test"] *= 2
    if "penalties_stack" in options:
        options["stacking"] = options.pop("penalties_stack")
    return options


class Later(Released):
    upgrades: ClassVar = [in_points]

    stacking: bool = field(False, "Stacking")


@pytest.fixture
def upgrade(monkeypatch):
    return lambda model=Later: monkeypatch.setattr(registry.games()["chill"], "options", model)


def rules(seat):
    options = seat.ok("GET", "")["options"]["chill"]
    return options["boosts_per_test"], options.get("stacking", options["penalties_stack"])


def files(seat):
    return seat.send("GET", "export/").content, seat.pages().get(f"/c/{seat.campaign}/rules-file/").content


def load(seat, content):
    upload = {"file": SimpleUploadedFile("rules.json", content)}
    return seat.pages().post(f"/c/{seat.campaign}/rules-file/", upload, follow=True)


def test_stored_rules_are_upgraded_once(gm, upgrade):
    gm.house_rules("chill", boosts_per_test=2, penalties_stack=True)
    upgrade()
    assert rules(gm) == (4, True)
    gm.house_rules("chill", double_on_target_is_colossal=True)
    assert (rules(gm), Campaign.objects.get().option_schemas) == ((4, True), {"chill": 2})


def test_files_carry_their_schema(gm, upgrade):
    gm.house_rules("chill", boosts_per_test=2, penalties_stack=True)
    older = files(gm)
    upgrade()
    for campaign, house_rules in (older, files(gm)):
        other = gm.open(["chill"])
        load(other, house_rules)
        assert rules(gm.imports(campaign)) == rules(other) == (4, True)


def test_files_of_a_later_schema_are_refused(gm, upgrade):
    upgrade()
    campaign, house_rules = files(gm)
    upgrade(Released)
    refusal = "option_schemas.chill: This file comes from a newer Tablée."
    assert reason(gm.send("POST", "/import/", campaign)) == f"422 {refusal}"
    assert "This file comes from a newer Tablée." in load(gm, house_rules).text


@pytest.mark.parametrize("through_a_file", [False, True])
def test_changes_of_either_schema_read_and_are_undone_in_the_present_one(gm, upgrade, through_a_file):
    gm.house_rules("chill", boosts_per_test=2, penalties_stack=True)
    upgrade()
    gm.house_rules("chill", boosts_per_test=5)
    gm = gm.imports(files(gm)[0]) if through_a_file else gm
    older, newer = gm.events()[-2:]
    assert older["text"] == "House rules · Boosts per test: 2 → 4\nHouse rules · Stacking: no → yes"
    assert reason(gm.undo(older)) == "409 These settings have changed since."
    gm.undo(newer)
    assert rules(gm) == (4, True)
    gm.undo(older)
    assert rules(gm) == (2, False)


def test_a_change_of_a_rule_that_is_gone_is_not_undone(gm, upgrade):
    gm.house_rules("chill", ticked_box_escalates=False)
    upgrade()
    assert reason(gm.undo(gm.events()[-1])) == "409 This entry is about a setting that no longer exists."


@pytest.mark.parametrize("odd", [{"old_rule": 1}, {"boosts_per_test": 99}, {"boosts_per_test": {"a": []}, "a.b": 1}])
def test_a_rule_that_is_unknown_or_invalid_gives_way_alone(gm, hero, odd):
    stored = {"chill": {"penalties_stack": True, **odd}}
    Campaign.objects.update(options=stored)
    document = json.loads(files(gm)[0])
    document["settings"]["options"] = stored
    copy = gm.imports(document)
    assert rules(gm) == rules(copy) == (1, True)
    assert copy.events()[-1]["text"] == "Chill: the file’s unknown or invalid house rules gave way to the defaults."
    for path in ("", "rules/", "reference/chill/", f"sheets/{hero}/"):
        assert gm.pages().get(f"/c/{gm.campaign}/{path}").status_code == 200
    gm.house_rules("chill", boosts_per_test=3)
    assert rules(gm) == (3, True)


class Span(Model):
    least: int = 0
    most: int = 9


class Linked(Model):
    upgrades: ClassVar = [lambda options: options | {"new": options.pop("old")}]

    span: Span = Span(least=2, most=4)
    low: int = 1
    high: int = 2
    new: int = 0

    @field_validator("new", mode="before")
    @classmethod
    def _unsigned(cls, new):
        return abs(new)

    @model_validator(mode="after")
    def _in_order(self):
        if self.low > self.high:
            raise ValueError("out of order")
        return self


@pytest.mark.parametrize(
    ("stored", "kept"),
    [
        ({"span": {"least": 3, "most": "many"}}, {"span": {"least": 3, "most": 4}}),
        ({"low": 5, "high": 6, "span": 1}, {"low": 5, "high": 6}),
        ({"low": 9, "high": 6, "new": 7}, {"high": 6, "new": 7}),
        ({"new": "many", "high": 6}, {"high": 6}),
        ([], {}),
    ],
)
def test_nested_and_linked_rules_keep_what_they_can_even_past_an_upgrade_that_fails(upgrade, stored, kept):
    upgrade(Linked)
    assert read_options("chill", stored, 1).model_dump() == Linked().model_dump() | kept


def test_an_import_of_sound_rules_logs_nothing(gm):
    table = gm.open(list(registry.games()))
    assert gm.imports(table.send("GET", "export/").content).events() == table.events()
