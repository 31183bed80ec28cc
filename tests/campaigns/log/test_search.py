import dataclasses
import threading
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone, translation
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaigns.engine import service
from campaigns.log import reading
from campaigns.log.journal import Kind, Search, searched_text
from campaigns.log.search import finding, indexing, lookup
from campaigns.models import Campaign, Event, SearchIndex, SearchRow, SearchSpan
from campaigns.table import chat
from campaigns.web import searching
from campaigns.web.slow_work import HANDOVER, Handover
from config.testing.random_play import Advice, RandomGame
from config.testing.seats import reason
from systems.resolver import Role

DAY = date(2024, 3, 31)


def seqs(seat, query, **headers):
    return [event["seq"] for event in seat.ok("GET", f"events/?{query}", **headers)["results"]]


def repeat(seat, event, times):
    campaign = Campaign.objects.get(pk=seat.campaign)
    row = Event.objects.filter(campaign=campaign).values().get(seq=event["seq"])
    Event.objects.bulk_create(Event(**row | {"id": None, "seq": campaign.seq + 1 + n}) for n in range(times))
    Campaign.objects.filter(pk=seat.campaign).update(seq=campaign.seq + times)


def in_a_server_thread(seat, query):
    handover = Handover()
    answer = seat.pages().get(
        f"/api/v1/campaigns/{seat.campaign}/events/?{query}", **{"asgi.scope": {HANDOVER: handover}}
    )
    return answer, handover.asked


@pytest.fixture
def loaded(monkeypatch):
    """The `seq` of each event that a search reads from the log."""
    read, see = [], finding.see_event
    monkeypatch.setattr(finding, "see_event", lambda event, reader: read.append(event.seq) or see(event, reader))
    return read


@pytest.mark.parametrize("system", ["chill", "skull_and_bones"])
def test_the_index_finds_just_what_reading_the_whole_log_would(db, system, monkeypatch, loaded):
    game = RandomGame(system, 1, set(), Advice(), monkeypatch)
    for move in [game.open_a_dialog, game.open_a_dialog, game.answer_offers] * 15 + [game.undo_a_roll]:
        move()
    for member, text in zip([game.gm, *game.players], ["Œuf 100% a_b \\", "Ключ 鍵 l’été", "ÉTÉ ß 🎲"], strict=True):
        for secret in (False, True):
            service.perform(member, service.Request("table.say", {"text": f"{text} {secret}"}, secret=secret))
    campaign = game.gm.campaign_id
    for event in Event.objects.filter(campaign=campaign):  # over three days, and not quite in order
        hours = event.seq // 2 + game.chance.choice([0, 0, 0, -30])
        Event.objects.filter(pk=event.pk).update(at=datetime(2024, 3, 30, tzinfo=UTC) + timedelta(hours=hours))
    monkeypatch.setattr(indexing, "BATCH", 7)
    monkeypatch.setattr(finding, "NEAR", 10)
    indexes = {language: indexing.up_to_date(campaign, language) for language in ("en", "fr")}
    people = [member.person for member in (game.gm, *game.players)]
    readers = [dataclasses.replace(person, role=role) for person in people for role in Role]
    texts, log = [], [event for person in people for event in reading.read(campaign, person, limit=1000).events]
    for language in indexes:
        with translation.override(language):
            texts += sorted(set(map(searched_text, log)))

    @st.composite
    def phrases(draw):
        words = draw(st.lists(st.sampled_from(draw(st.sampled_from(texts)).split()), max_size=3))
        return " ".join(word[draw(st.integers(0, 2)) :][: draw(st.integers(1, 12))].upper() for word in words)

    days = st.none() | st.dates(DAY - timedelta(2), DAY + timedelta(2)) | st.sampled_from([date.min, date.max])
    cursors = st.none() | st.integers(0, max(event.seq for event in log) + 2)
    pieces = st.sampled_from(sorted({piece for event in log for piece in event.pieces}))
    filters = {"kind": st.sampled_from(Kind), "since": days, "until": days}
    places = {"after": cursors, "before": cursors, "piece": pieces, "newest_first": st.booleans()}

    @settings(max_examples=120, deadline=None, database=None, derandomize=True, suppress_health_check=HealthCheck)
    @given(
        st.sampled_from(readers),
        st.sampled_from(sorted(indexes)),
        st.sampled_from(["UTC", "Europe/Paris", "America/Havana", "Pacific/Kiritimati"]),
        st.fixed_dictionaries(
            {"q": phrases() | st.sampled_from(["%", "_", "\\", "КЛЮЧ", "鍵", "oeuf", "été", "ss", "zzyzx", "y", "z"])},
            optional=filters,
        ),
        st.fixed_dictionaries({"limit": st.sampled_from([1, 3, 100])}, optional=places),
    )
    def holds(reader, language, zone, asked, where):
        search = Search(**asked)
        loaded.clear()
        with translation.override(language), timezone.override(ZoneInfo(zone)):
            page = finding.find(indexes[language], reader, search, **where)
            assert page == reading.read(campaign, reader, wanted=search.matches, **where)
        if not (search.since or search.until):
            assert len(loaded) == len(page.events) + page.more

    holds()


def test_a_search_reads_only_the_events_that_it_finds_and_none_that_is_secret(gm, alice, loaded):
    rare = alice.act("table.say", text="A narwhal")
    repeat(gm, gm.act("table.say", text="A narwhal, a traitor", secret=True), finding.NEAR + 50)
    assert seqs(alice, "q=narwhal&before=9999") == loaded == [rare["seq"]]
    assert (seqs(alice, "q=traitor"), loaded) == ([], [rare["seq"]])
    assert len(seqs(gm, "q=traitor")) == 100


def test_a_search_finds_what_has_happened_since_the_last_one_in_each_language(gm, alice):
    first = alice.act("table.say", text="Narwhal")["seq"]
    assert seqs(gm, "q=narwhal says") == [first]
    second = alice.act("table.say", text="Narwhal")["seq"]
    assert seqs(gm, "q=narwhal says") == seqs(gm, "q=narwhal dit", Accept_Language="fr") == [first, second]
    assert seqs(gm, "q=narwhal says", Accept_Language="fr") == []


def test_a_release_that_rewords_the_log_is_searched_by_its_own_words(gm, monkeypatch):
    said = gm.act("table.say", text="Narwhal")["seq"]
    assert seqs(gm, "q=says") == [said]
    monkeypatch.setitem(vars(chat.SAYS), "text", "{name} utters {text}")
    monkeypatch.setattr(indexing, "wording", lambda: "another release")
    assert seqs(gm, "q=utters") == [said]
    assert SearchIndex.objects.get(campaign=gm.campaign).wording == "another release"


@pytest.mark.parametrize("file", ["messages.py", "django.mo"])
def test_a_change_to_a_systems_code_or_catalogue_is_a_change_of_wording(file, tmp_path, monkeypatch):
    monkeypatch.setattr(indexing.apps.get_app_config("chill"), "path", str(tmp_path))
    digests = []
    for text in ("one", "other", "one"):
        (tmp_path / file).write_text(text)
        digests.append(indexing.wording.__wrapped__())
    assert digests[0] == digests[2] != digests[1]


def test_only_a_long_lag_is_left_to_a_child(gm):
    said = gm.act("table.say", text="Narwhal")
    answer, handed_over = in_a_server_thread(gm, "q=narwhal")
    assert (len(answer.json()["results"]), handed_over) == (1, False)
    repeat(gm, said, indexing.SMALL_LAG + 1)
    answer, handed_over = in_a_server_thread(gm, "q=narwhal")
    assert reason(answer) == "429 The server is busy with other long tasks. Try again in a moment."
    assert (handed_over, SearchIndex.objects.get(campaign=gm.campaign).seq) == (True, said["seq"])
    assert in_a_server_thread(gm, "after=0")[1] is False


def test_searches_past_their_share_of_the_threads_are_left_to_a_child(gm, monkeypatch):
    monkeypatch.setattr(searching, "_places", threading.BoundedSemaphore(1))
    assert [in_a_server_thread(gm, "q=narwhal")[1] for _search in range(2)] == [False, False]
    with searching._places:
        assert in_a_server_thread(gm, "q=narwhal")[1] is True


def test_indexing_that_is_cut_short_keeps_its_whole_batches_and_goes_on_from_there(gm, monkeypatch):
    said = gm.act("table.say", text="Narwhal")
    repeat(gm, said, 2 * indexing.BATCH)
    write = indexing._write

    def dying(index, batch):
        write(index, batch)
        if batch[0] > 1:
            raise KeyboardInterrupt

    monkeypatch.setattr(indexing, "_write", dying)
    with pytest.raises(KeyboardInterrupt):
        indexing.up_to_date(gm.campaign, "en")
    monkeypatch.undo()
    assert SearchIndex.objects.get(campaign=gm.campaign).seq == indexing.BATCH
    assert seqs(gm, "q=narwhal&after=50") == list(range(51, 151))


def test_an_event_that_cannot_be_worded_does_not_keep_others_from_being_found(gm):
    broken, said = (gm.act("table.say", text="Narwhal")["seq"] for _time in range(2))
    Event.objects.filter(campaign=gm.campaign, seq=broken).update(lines=[{"audience": ["gm"]}])
    assert seqs(gm, "q=narwhal") == [said]


def test_an_import_is_indexed_and_deleting_a_campaign_leaves_only_the_others_rows(gm):
    said = gm.act("table.say", text="Narwhal")["seq"]
    copy = gm.imports(gm.send("GET", "export/").content)
    indexes = SearchIndex.objects.filter(campaign=copy.campaign)
    assert set(indexes.values_list("language", "seq")) == {("en", said), ("fr", said)}
    assert seqs(gm, "q=narwhal") == seqs(copy, "q=narwhal") == [said]
    copy.ok("DELETE", "")
    kept = {SearchIndex.objects.get().pk}
    assert (
        {row.index_id for row in SearchRow.objects.all()} == {row.index_id for row in SearchSpan.objects.all()} == kept
    )


def test_search_is_right_where_the_trigram_extension_is_not_allowed(gm, monkeypatch):
    monkeypatch.setattr(finding, "NEAR", 1)
    with connection.cursor() as cursor:
        # Out of the search path, it is as good as missing.
        cursor.execute("DROP EXTENSION IF EXISTS pg_trgm CASCADE; CREATE SCHEMA aside")
        cursor.execute("CREATE EXTENSION pg_trgm SCHEMA aside")
        lookup.create()
        made = connection.introspection.get_constraints(cursor, "campaigns_searchrow")
    assert (lookup.TAGS_ONLY in made, lookup.WITH_WORDS in made) == (True, False)
    said = gm.act("table.say", text="Narwhal")["seq"]
    assert seqs(gm, "q=arwha") == [said]


def test_undos_are_looked_up_by_the_entries_that_they_undo(gm, alice, hero):
    roll = alice.act("chill.test", actor=hero, trait="agility", dice=[55], keep=False)
    kept = alice.act("chill.keep", roll=roll["pending"])
    gm.ok("POST", f"events/{kept['seq']}/undo/", {"whole": True})
    gm.add("chill.character", "Thug")
    edit = gm.events()[-1]
    gm.undo(edit)
    events = reading.read(gm.campaign, gm.member().person).events
    undone = [event.seq for event in events if reading.undone_among(gm.campaign, [event])]
    assert undone == [roll["seq"], kept["seq"], edit["seq"]]
    assert reading.undone_among(gm.open(["chill"]).campaign, events) == set()
    with connection.cursor() as cursor, CaptureQueriesContext(connection) as queries:
        reading.undone_among(gm.campaign, events)
        cursor.execute("SET LOCAL enable_seqscan = off")
        cursor.execute(f"EXPLAIN {queries[0]['sql']}")
        assert "Index Cond: (jsonb_set(" in str(cursor.fetchall())
