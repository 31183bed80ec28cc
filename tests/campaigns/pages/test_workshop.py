import json
import re
from urllib.parse import unquote

import pytest
from django.test import Client

pytestmark = pytest.mark.django_db


def exact_figures(page, heading):
    return re.findall(r'title="([\d/]+)"', re.search(rf'<th scope="row">{re.escape(heading)}</th>.*', page)[0])


def test_its_figures_are_those_of_a_real_roll(gm, hero):
    gm.house_rules("chill", double_on_target_is_colossal=True)
    gm.edit(hero, attributes={"agility": 65})
    compared = {"a": {"build": {"rating": 65}, "rules": {"double_on_target_is_colossal": True}}}
    page = Client().get("/odds/chill/", {"with": json.dumps(compared)}).text
    real = gm.odds("chill.test", actor=hero, trait="agility", modifier=-10)
    assert exact_figures(page, "−10 · A") == list(real.values()) != exact_figures(page, "−10 · B")


def test_a_comparison_has_a_short_address():
    sent = {"shown": ["a.build.rating", "b.build.rating"], "p.a.build.rating": "55", "p.b.build.rating": "+70"}
    assert (
        unquote(Client().get("/odds/chill/", sent).url) == '/odds/chill/?roll=test&with={"b":{"build":{"rating":70}}}'
    )


@pytest.mark.parametrize(
    "query",
    [
        {"with": '{"a":{"build":{"rating":99999}}}'},
        {"with": '{"a":3}'},
        {"with": '{"a":null}'},
        {"with": "{"},
        {"roll": "x"},
    ],
)
def test_a_request_out_of_bounds_is_refused(query):
    assert 400 <= Client().get("/odds/chill/", query).status_code < 500
