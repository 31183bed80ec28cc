from fractions import Fraction

from systems.cortex.content import workshop
from systems.cortex.options import Options


def test_the_workshop_compares_the_two_ways_against_damage():
    house, official = (
        workshop.reduction(Options(), workshop.ReductionBuild(way=way), 3) for way in ("house", "official")
    )
    assert (house["hurt"], official["hurt"]) == (0, Fraction(1, 2))


def test_a_quick_foe_takes_a_name_and_one_die(play, has, captain):
    foe = play("quick_foe", name="Sentry", level="d10")["piece"]
    assert has(foe, life_points=20, plot_points=0)
    assert play("attack", actor=foe, target=captain, weapon="Pistol", dice=[1, 1])["pool"] == ["d10", "d10"]


def test_a_quick_foe_carries_the_weapons_asked_for(gm, play):
    foe = play("quick_foe", name="Bouncer", weapons=["baton"])["piece"]
    assert [(each["die"], each["damage_type"]) for each in gm.sheet(foe)["weapons"]] == [("d2", "stun")]
