import pytest


@pytest.fixture
def zoe(gm, alice):
    attributes = {"willpower": 60, "agility": 50}
    return gm.add("chill.character", "Zoé", owner=alice, attributes=attributes)


@pytest.fixture
def ghoul(gm):
    return gm.add("chill.character", "Ghoul", attributes={"willpower": 30})


@pytest.fixture
def sanity(gm):
    return gm.add("table.gauge", "Sanity", kinds=["chill.character"], start="Willpower", most="Volonté")


@pytest.fixture
def refusal(gm):
    def of_a_new(kind, name="Rule", hidden=False, **data):
        return gm.refusal("table.create", kind=f"table.{kind}", name=name, hidden=hidden, data=data)

    return of_a_new
