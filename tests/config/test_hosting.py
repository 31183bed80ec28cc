"""What a club's server relies on. `tests/browser/test_under_a_path.py` plays on one."""

import re

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.urls import URLResolver, get_resolver

ROOT = settings.BASE_DIR
FROM_THE_ROOT = re.compile(
    r"""(href|src|action|hx-(get|post|put|patch|delete)|data-[\w-]+)=["']/(?!/)"""
    r"""|(url|fetch|import|assign|EventSource|URL|[Rr]edirect)\(f?["'`]?/(?!/)"""
    r"""|(from|import) ["']/|\bpath=/|\.href = ["'`]/"""
)


def first_words(patterns):
    for each in patterns:
        if word := re.match(r"[\w.-]+", str(each.pattern)):
            yield re.escape(word[0])
        elif isinstance(each, URLResolver):
            yield from first_words(each.url_patterns)


def written_by_hand(line):
    ours = "|".join({"static", *first_words(get_resolver().url_patterns)})
    return bool(FROM_THE_ROOT.search(line) or re.search(rf"""["'`]/({ours})[/"'`]""", line))


@pytest.mark.parametrize(
    "line",
    ['<a href="/">', 'redirect("/")', 'link = f"/c/{campaign}/"', "url(/a.svg)", "get(`/api/v1/`)", "a=1; path=/;"],
)
def test_an_address_written_by_hand_is_recognised(line):
    assert written_by_hand(line)


def test_no_address_is_written_from_the_sites_root():
    """It would miss the path of TABLEE_URL. Use `reverse`, `{% url %}`, `{% static %}`, or a relative address."""
    files = [
        path
        for folder in ("campaigns", "systems", "templates", "static")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".html", ".js", ".css", ".json", ".webmanifest") and "vendor" not in path.parts
    ]
    assert files
    suspects = ((path, line) for path in files for line in re.findall(r"""(?m)^.*["'`(=]/.*""", path.read_text()))
    found = [(path, line) for path, line in suspects if written_by_hand(line) and "path_info" not in line]
    assert found == []


@pytest.mark.parametrize("url", ["club.example/tablee", "https://club.example/tablée", "https://club.example/?a=1"])
def test_a_public_address_that_cannot_work_is_refused_at_the_start(settings, url):
    settings.TABLEE_URL = url
    with pytest.raises(CommandError, match="TABLEE_URL must look like"):
        call_command("serve")


def test_the_images_pg_dump_fits_the_database():
    [client] = re.findall(r"postgresql-client-(\d+)", (ROOT / "Dockerfile").read_text())
    assert re.findall(r"image: postgres:(\d+)", (ROOT / "compose.yaml").read_text()) == [client]
