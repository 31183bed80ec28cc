"""What the tests of several chapters share."""

from fractions import Fraction
from itertools import product

from systems.skull_and_bones.actions.combat.blows import Blow
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.stances import Stance
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Move


def successes(faces):
    return faces.count(5) + 2 * faces.count(6)


def share_of(dice, happens):
    throws = list(product(range(1, 7), repeat=dice))
    return Fraction(sum(bool(happens(throw)) for throw in throws), len(throws))


def damage(kind, own, guard=0, target=None, options=None, metres=0, **move):
    attacker = Character(talents=[{"name": "Aim"}], weapons=[{"name": "It", "type": kind, "talent": "Aim"}])
    target = Character(**target or {"nature": "human"})
    target.head.id = "foe"
    move = Move(weapon="It", targets=[target.id], distances={target.id: metres}, **move)
    blow = Blow.of(move, attacker, target, Stance.DEFENSIVE, "own")
    return blow.damage({"own": own, f"{target.id}-guard": guard}, Options(**options or {})).total


def active(actor, **more):
    return {"actor": actor, "attribute": "active", **more}


def hits(event):
    return {(hit["attacker"], hit["target"]): hit["damage"] for hit in event["result"]["hits"]}


def hurt(gm, piece, **damage):
    gm.edit(piece, attributes={name: {"damage": points} for name, points in damage.items()})


def log(seat):
    return "\n".join(event["text"] for event in seat.events())
