"""What an attempt offers its target and, in a fight, the target's allies."""

from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.action_system.spending import can_react
from systems.arcane.actions.opposition.contests import Contest, could_riposte
from systems.arcane.actions.opposition.openings import ANOTHER_WAY
from systems.arcane.actions.params import Terms
from systems.arcane.actions.rolls.thresholds import trait_of
from systems.arcane.actions.rolls.throws import offered_threshold
from systems.arcane.actions.rolls.types import RESISTANCE
from systems.arcane.options import Options
from systems.arcane.rules.combat import Defence
from systems.arcane.rules.opposition import Mode
from systems.arcane.rules.rolls.outcomes import face
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.fight import Fight, counting_fight
from systems.resolver import Choice, Decision, Line, Message, Table, View

MUST_RESIST = Message("arcane.must_resist", _("{name} faces {opponent}, who rolled {roll}: {outcome}."))
MAY_COVER = Message("arcane.may_cover", _("{name} can step in between {opponent} and {target}."))
UNSEEN_FOE = Message("arcane.unseen_foe", _("an unseen foe"))
RESIST = Message("arcane.resist", _("Resist under {threshold}"))
RESIST_WITH = Message("arcane.resist_with", _("Resist under {threshold} ({characteristic})"))
DEFEND = {
    Defence.PARRY: Message("arcane.parry", _("Parry under {threshold}")),
    Defence.DODGE: Message("arcane.dodge", _("Dodge under {threshold}")),
}
COVER = Message("arcane.cover", _("Parry for {target}"))
WAIVE = Message("arcane.waive", _("Save your reaction"))


def answer_offers(table: Table[Options], contest: Contest) -> list[Decision]:
    """Allies may step in at once, but the table waits for them only if the target does not react."""
    roller, target = contest.check.character(table), table.get(contest.target, Character)
    opponent = UNSEEN_FOE() if contest.is_unseen(roller) else roller
    if contest.answer_key not in contest.declined and contest.can_resist(table, target):
        return [_offer_to_target(table, contest, opponent, target)]
    return [
        Decision(
            f"cover-{ally.id}",
            ally,
            MAY_COVER(name=ally, opponent=opponent, target=target),
            [cover_choice(contest, ally, target)],
            _("Stay out of it"),
            unlikely=not contest.hits(table),
        )
        for ally in covering_allies(table, contest)
    ]


def _offer_to_target(
    table: Table[Options], contest: Contest, opponent: Character | Line, target: Character
) -> Decision:
    """It has no button for declining, since that would only roll one of its choices."""
    outcome = contest.check.outcome(table.options)
    prompt = MUST_RESIST(name=target, opponent=opponent, roll=face(contest.check.roll, outcome), outcome=outcome)
    pointless = not (outcome.succeeds or could_riposte(table, target, Defence.PARRY))
    return Decision(contest.answer_key, target, prompt, _ways_to_resist(table, contest, target), "", unlikely=pointless)


def _ways_to_resist(table: Table[Options], contest: Contest, target: Character) -> list[Choice]:
    params = {"roll": contest.id, "actor": target.id}
    another_way = Choice(ANOTHER_WAY(), "arcane.resist", params, dialog=True)
    if contest.mode is Mode.SIMPLIFIED:
        with table.unexplained():
            threshold = contest.prepare_answer(table, target, Terms(), Defence.PARRY).threshold.total
        plain = Choice(RESIST(threshold=threshold), "arcane.resist", params)
        return [plain, another_way] if RESISTANCE.has_modifiers(table, optional=True) else [plain]
    thresholds = {
        each: offered_threshold(table, RESISTANCE, target, contest.usual_answer(target, each)) for each in Defence
    }
    if contest.mode is Mode.STANDARD:
        trait = trait_of(target, contest.usual_answer(target, Defence.PARRY)).label
        return [
            Choice(RESIST_WITH(characteristic=trait, threshold=thresholds[Defence.PARRY]), "arcane.resist", params),
            another_way,
        ]
    defences = [
        Choice(DEFEND[each](threshold=threshold), "arcane.resist", {**params, "defence": each.value})
        for each, threshold in thresholds.items()
        if contest.hits(table) or could_riposte(table, target, each)
    ]
    waive = [Choice(WAIVE(), "arcane.waive", {"roll": contest.id})] if counting_fight(table, target.id) else []
    return [*defences, another_way, *waive]


def covering_allies(view: View[Options], contest: Contest) -> list[Character]:
    """Those who could parry for the target. The players' characters are one side, and the GM's the other."""
    fight = view.one(Fight)
    fighters = fight.lined_up(view) if fight and contest.mode is Mode.COMBAT and contest.awaits_answer(view) else []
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


def cover_choice(contest: Contest, ally: Character, target: Character) -> Choice:
    return Choice(COVER(target=target), "arcane.resist", {"roll": contest.id, "actor": ally.id}, dialog=True)
