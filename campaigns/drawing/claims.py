"""For the GM, beside every page: who is asking for their seat back."""

from __future__ import annotations

from campaigns.drawing.canvas import Part
from campaigns.drawing.context import render
from campaigns.drawing.snapshots import Claimed, Snapshot


def claims(part: Part) -> str:
    waiting = part.store.ask(_waiting) if part.member.is_gm else ()
    seats = {person.id: person for person in part.store.people()} if waiting else {}
    wanted = [claim.seat for claim, _online in waiting]
    shown = [
        {"claim": claim, "seat": seats[claim.seat], "online": online, "contested": wanted.count(claim.seat) > 1}
        for claim, online in waiting
        if claim.seat in seats
    ]
    return render(part, "table/claims.html", claims=shown)


def _waiting(snapshot: Snapshot) -> tuple[tuple[Claimed, bool], ...]:
    around = snapshot.surroundings
    return tuple((claim, claim.seat in around.online) for claim in around.claims)
