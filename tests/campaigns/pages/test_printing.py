import pytest
from django.utils.html import strip_tags


@pytest.fixture
def systems():
    return ["chill", "arcane", "cortex", "skull_and_bones"]


def paper(seat, path):
    page = seat.pages().get(f"/c/{seat.campaign}/print/{path}/", headers={"Accept-Language": "fr"})
    return " ".join(strip_tags(page.text.replace("><", "> <")).split())


@pytest.mark.parametrize(
    ("kind", "data", "words"),
    [
        ("chill", {"weapons": [{"name": "Torch", "trait": "close_combat"}]}, "Torch Corps à corps"),
        ("chill", {"disciplines": [{"name": "Ward", "trait": "willpower"}]}, "Ward Volonté"),
        ("arcane", {"arcanes": [{"name": "Owl", "always_on": "presence"}]}, "Owl 10 Présence"),
        ("cortex", {"weapons": [{"name": "Colt", "skill": "guns"}]}, "Colt Armes à feu"),
        ("cortex", {"attributes": {"strength": "d10"}}, "Force d10"),
        ("skull_and_bones", {"attributes": {"active": {"vice": {"name": "wrath", "rating": 2}}}}, "Colère 2"),
    ],
)
def test_paper_names_each_value_in_the_readers_words(gm, alice, kind, data, words):
    piece = gm.add(f"{kind}.character", "Nadia", owner=alice, **data)
    assert words in paper(alice, f"sheet/{piece}")


def test_the_partys_summary_says_what_each_figure_is(gm, alice):
    gm.add("cortex.character", "Odile", owner=alice, attributes={"strength": "d10"})
    assert "Agilité d6, Force d10" in paper(alice, "party")


@pytest.mark.parametrize("systems", [["siege"]])
def test_a_worked_out_sentence_gets_a_line_and_not_a_box(gm):
    hero = gm.add("siege.hero", "Aude", role="naturalist")
    page = gm.pages().get(f"/c/{gm.campaign}/print/sheet/{hero}/")
    assert "<small>Power in battle</small><span>Your unit ignores bad weather.</span>" in page.text
