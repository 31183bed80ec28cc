"""What an attempt asks of its target and, in a fight, of the target's allies."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from systems.arcane.character import Character
from systems.arcane.defences import Defence
from systems.arcane.economy import can_react
from systems.arcane.fight import Fight, counted
from systems.arcane.openings import ANOTHER_WAY
from systems.arcane.outcomes import Mode, face
from systems.arcane.system import Options
from systems.arcane.thresholds import threshold_of, trait_of
from systems.resolver import Choice, Decision, Message, Table, View

if TYPE_CHECKING:
    from systems.arcane.contests import Contest

MUST_RESIST = Message("arcane.must_resist", _("{name} faces {opponent}, who rolled {roll}: {outcome}."))
MAY_COVER = Message("arcane.may_cover", _("{name} can step in between {opponent} and {target}."))
RESIST = Message("arcane.resist", _("Resist under {threshold}"))
RESIST_WITH = Message("arcane.resist_with", _("Resist under {threshold} ({characteristic})"))
DEFEND = {
    Defence.PARRY: Message("arcane.parry", _("Parry under {threshold}")),
    Defence.DODGE: Message("arcane.dodge", _("Dodge under {threshold}")),
}
COVER = Message("arcane.cover", _("Parry for {target}"))
WAIVE = Message("arcane.waive", _("Save the reaction"))

RESISTING = "resist"


def calls(table: Table[Options], contest: Contest) -> list[Decision]:
    """Allies may step in at once, but the table waits for them only if the target does not react."""
    if not contest.wants_answer(table):
        return []
    target = table.get(contest.target, Character)
    if RESISTING not in contest.declined and contest.able(table, target):
        return [_call_target(table, contest, target)]
    opponent, missed = contest.check.character(table), not contest.hits(table)
    return [
        Decision(
            f"cover-{ally.id}",
            ally,
            MAY_COVER(name=ally, opponent=opponent, target=target),
            [cover(contest, ally, target)],
            _("Stay out of it"),
            unlikely=missed,
        )
        for ally in allies(table, contest)
    ]


def _call_target(table: Table[Options], contest: Contest, target: Character) -> Decision:
    """It offers no declining, since that would only roll one of its choices."""
    outcome, opponent = contest.check.outcome(table.options), contest.check.character(table)
    prompt = MUST_RESIST(name=target, opponent=opponent, roll=face(contest.check.roll, outcome), outcome=outcome)
    pointless = not (outcome.succeeds or Defence.PARRY.earns_riposte(table, target))
    return Decision(RESISTING, target, prompt, _answers(table, contest, target), "", unlikely=pointless)


def _answers(table: Table[Options], contest: Contest, target: Character) -> list[Choice]:
    params = {"roll": contest.id, "actor": target.id}
    if contest.mode is Mode.SIMPLIFIED:
        return [Choice(RESIST(threshold=contest.check.roll), "arcane.resist", params)]
    another_way = Choice(ANOTHER_WAY(), "arcane.resist", params, dialog=True)
    thresholds = {each: threshold_of(target, contest.usual_answer(target, each)).total for each in Defence}
    if contest.mode is Mode.STANDARD:
        trait = trait_of(target, contest.usual_answer(target, Defence.PARRY)).label
        return [
            Choice(RESIST_WITH(characteristic=trait, threshold=thresholds[Defence.PARRY]), "arcane.resist", params),
            another_way,
        ]
    defences = [
        Choice(DEFEND[each](threshold=threshold), "arcane.resist", {**params, "defence": each.value})
        for each, threshold in thresholds.items()
        if contest.hits(table) or each.earns_riposte(table, target)
    ]
    waive = [Choice(WAIVE(), "arcane.waive", {"roll": contest.id})] if counted(table, target.id) else []
    return [*defences, another_way, *waive]


def allies(view: View[Options], contest: Contest) -> list[Character]:
    """Those who could parry for the target. The players' characters are one side, and the GM's the other."""
    fight = view.one(Fight)
    fighters = fight.lined_up(view) if fight and contest.mode is Mode.COMBAT and contest.wants_answer(view) else []
    target = next((each for each in fighters if each.id == contest.target), None)
    return [
        ally
        for ally in fighters
        if target
        and ally.id not in (target.id, contest.check.actor)
        and bool(ally.owner) == bool(target.owner)
        and can_react(view, ally)
        and not ally.head.hidden
    ]


def cover(contest: Contest, ally: Character, target: Character) -> Choice:
    return Choice(COVER(target=target), "arcane.resist", {"roll": contest.id, "actor": ally.id}, dialog=True)
