"""Each box says which die it is, and whoever rolls real dice is asked for their own."""

import json

import pytest

from campaigns.models import Member


@pytest.mark.parametrize(("kind", "label"), [("pistol", "Jam die"), ("grenade", "Dud die")])
def test_the_die_that_can_lose_a_shot_is_labelled(gm, alice, doc, soldier, declare, kind, label):
    gm.edit(doc, weapons=[{"name": "It", "type": kind}])
    declare([doc], [soldier])
    page = alice.pages()
    page.cookies["real_dice"] = "1"
    preset = json.dumps({"actor": doc, "targets": [soldier], "weapon": "It"})
    form = page.post(f"/c/{alice.campaign}/do/skull_and_bones.orders/", {"preset": preset}).text
    assert form.rindex(label) < form.index('"face-2"')


def test_a_helper_in_a_fight_is_asked_for_the_die_that_they_lend(gm, alice, bob, doc, friend, soldier, declare):
    Member.objects.filter(key=bob.id).update(real_dice=True)
    declare([doc, friend], [soldier])
    bob.hold("orders", actor=friend, deed="help", targets=[doc], talent="Sabre")
    held = alice.asking("orders", actor=doc, targets=[soldier]).json()["pending"]
    event = bob.act("table.give_dice", roll=held, dice=[6])
    assert [die["value"] for die in event["dice"] if die["typed"]] == [6]
    assert "Gaspard lends a die: 6" in event["text"]
