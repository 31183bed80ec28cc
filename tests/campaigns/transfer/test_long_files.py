"""A campaign's file is read a value at a time."""

import json
import tracemalloc
from io import BytesIO
from pathlib import Path

import pytest

from campaigns.models import Campaign
from campaigns.transfer import json_text, restore
from campaigns.transfer.files import LongDocument
from config.testing.seats import reason
from systems.resolver import Invalid

SAMPLE = (Path(__file__).parents[2] / "samples" / "campaign-1.json").read_text()
SMALL = (
    '{"events": [1.5e3, "é\\"🎲\\ud83c\\udfb2", {"a": [true, null]}, -12345678901234],\r\n "format": "x", "version": 1}'
)


def read(content):
    document = LongDocument(BytesIO(content), 2**30, ["format", "version", "events"], ["events"])
    return document.head("x", 1) | {"events": list(document.items("events"))}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_reads_the_same_wherever_its_blocks_end(monkeypatch, encoding):
    for size in range(1, 60):
        monkeypatch.setattr(json_text, "BLOCK", size)
        assert read(SMALL.encode(encoding)) == json.loads(SMALL)


@pytest.mark.parametrize("size", [3, 1000])
def test_a_fault_of_syntax_is_placed_where_python_places_it(monkeypatch, size):
    monkeypatch.setattr(json_text, "BLOCK", size)
    for cut in range(len(SMALL)):
        for text in (SMALL[:cut], f"{SMALL[:cut]}\n?{SMALL[cut:]}"):
            with pytest.raises(json.JSONDecodeError) as expected:
                json.loads(text)
            with pytest.raises(Invalid, match=f"line {expected.value.lineno}, column {expected.value.colno}[.]"):
                read(text.encode())


def test_a_long_file_takes_far_less_memory_than_its_size():
    content = b'{"events": [' + b",".join([json.dumps({"text": "a" * 1000}).encode()] * 20_000) + b"]}"
    tracemalloc.start()
    try:
        count = sum(1 for _event in LongDocument(BytesIO(content), 2**30, ["events"], ["events"]).items("events"))
        _now, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (count, peak < len(content) / 10) == (20_000, True)


def refusal(gm, text):
    answer = gm.send("POST", "/import/", text if isinstance(text, bytes) else text.encode())
    assert Campaign.objects.count() == 1
    return reason(answer)


@pytest.mark.parametrize("word", ["NaN", "-Infinity", "1e999"])
def test_what_is_not_a_number_is_named_with_its_place(gm, word):
    text = SAMPLE.replace('"name": "", ', f'"name": "{word}", ', 1).replace('"light": 3', f'"light": {word}', 1)
    column = text.splitlines()[2].rindex(word) + 1
    assert refusal(gm, text) == f"422 {word} is not a number that a file can hold: see line 3, column {column}."


def test_another_encoding_is_blamed_on_the_encoding(gm):
    assert refusal(gm, SAMPLE.encode("cp1252", "replace")) == "422 This file is not JSON text in UTF-8 or UTF-16."


@pytest.mark.parametrize("role", ["GM", "players"])
def test_an_audience_with_a_misspelt_role_is_refused(gm, role):
    document = json.loads(SAMPLE)
    document["events"][2]["audience"] = [role]
    expected = "422 events.2.audience.0: Choose one of: 'gm', 'player', 'spectator'."
    assert refusal(gm, json.dumps(document)) == expected


@pytest.mark.parametrize("value", ['"' + "🎲" * 1_200_000 + '"', "[" + "[]," * 400_000 + "[]]"], ids=["text", "list"])
def test_one_enormous_value_is_refused_by_the_limit(gm, value):
    assert refusal(gm, SAMPLE.replace('"light": 3', f'"light": {value}', 1)) == (
        "413 What starts at line 3, column 1 is too large: a piece or an event holds at most 4 MiB and 150000 values."
    )


@pytest.mark.parametrize("limit", ["MAX_STORED", "MAX_IN_PLAY", "MAX_IN_PLAY_MIB"])
def test_too_many_pieces_are_refused_by_the_limit(gm, monkeypatch, limit):
    monkeypatch.setattr(restore, limit, 0.001 if limit.endswith("MIB") else 2)
    assert refusal(gm, SAMPLE).startswith("413 A file holds at most")


def test_a_file_of_unknown_keys_gets_a_short_refusal(gm):
    answer = gm.send("POST", "/import/", {f"key{number}": 1 for number in range(20_000)} | json.loads(SAMPLE))
    assert reason(answer).startswith("422 key0: There is no such field.")
    assert len(answer.content) < 10_000
