import re
from io import BytesIO

import pytest
from django.test import Client
from django.urls import get_script_prefix, set_script_prefix
from PIL import Image


def size_of(address):
    answer = Client().get(address)
    return "{}x{}".format(*Image.open(BytesIO(answer.getvalue())).size)


def test_a_page_leads_to_the_manifest_and_to_icons_of_the_sizes_it_states(db):
    page = Client().get("/").text
    links = dict(re.findall(r'<link rel="([\w-]+)" href="([^"]+)"', page))
    answer = Client().get(links["manifest"])
    assert answer["Content-Type"] == "application/manifest+json"
    icons = answer.json()["icons"]
    assert [size_of(icon["src"]) for icon in icons] == [icon["sizes"] for icon in icons]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    assert size_of(links["apple-touch-icon"]) == "180x180"
    assert f'name="theme-color" content="{answer.json()["theme_color"]}"' in page


def test_under_a_path_the_app_starts_and_stays_there(db, request):
    before = get_script_prefix()
    request.addfinalizer(lambda: set_script_prefix(before))
    set_script_prefix("/club/")
    described = Client().get("/manifest.webmanifest").json()
    assert [described[key] for key in ("id", "start_url", "scope")] == ["/club/"] * 3


@pytest.mark.parametrize(
    ("pasted", "leads_to"),
    [
        ("http://192.168.1.20:8000/join/aB-3_x/", "/join/aB-3_x/"),
        ("Tonight at 8: https://club.example/tablee/back/s3cret/?from=chat ", "/back/s3cret/"),
    ],
)
def test_a_pasted_link_is_opened_on_this_server(db, pasted, leads_to):
    assert 'href="/link/"' in Client().get("/").text
    assert Client().post("/link/", {"link": pasted}).url == leads_to


def test_what_is_no_link_is_refused_and_stays_in_the_box(db):
    page = Client().post("/link/", {"link": "see you tonight"}).text
    assert "This is not an invitation or a personal link." in page
    assert 'value="see you tonight"' in page
