import json
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from config.testing.seats import reason

VERSION_1 = {"format": "tablee.house_rules", "version": 1, "options": {"chill": {"boosts_per_test": 3}, "other": {}}}


def load(seat, content):
    upload = {"file": SimpleUploadedFile("rules.json", content)}
    return seat.pages().post(f"/c/{seat.campaign}/rules-file/", upload, follow=True)


def rules(seat):
    return seat.ok("GET", "")["options"]["chill"]


def test_house_rules_go_from_one_campaign_to_another(gm):
    gm.house_rules("chill", penalties_stack=True)
    other = gm.open(["chill"], options={"chill": {"boosts_per_test": 2}})
    load(other, gm.pages().get(f"/c/{gm.campaign}/rules-file/").content)
    assert rules(other) == rules(gm)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_reads_the_same_and_what_it_omits_is_reset(gm, encoding):
    gm.house_rules("chill", penalties_stack=True)
    load(gm, json.dumps(VERSION_1, indent=4, sort_keys=True).replace("\n", "\r\n").encode(encoding))
    assert (rules(gm)["boosts_per_test"], rules(gm)["penalties_stack"]) == (3, False)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (json.dumps(VERSION_1)[:-9], "not valid JSON: see line 1"),
        ("[]", "not a “tablee.house_rules” file"),
        (json.dumps(VERSION_1 | {"version": 2}), "newer Tablée"),
        (json.dumps(VERSION_1 | {"options": {}}), "no rules for this campaign"),
        (json.dumps(VERSION_1).replace("3", "99"), "options.chill.boosts_per_test: The most allowed is 10."),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(gm, content, reason):
    assert reason in load(gm, content.encode()).text
    assert rules(gm)["boosts_per_test"] == 1


def test_the_sample_of_version_1_still_loads(gm):
    load(gm, (Path(__file__).parents[2] / "samples/house-rules-1.json").read_bytes())
    assert rules(gm)["penalties_stack"] is True


def test_only_the_gm_loads_a_file(alice):
    assert reason(load(alice, json.dumps(VERSION_1).encode())) == "403 Only the GM can do this."
