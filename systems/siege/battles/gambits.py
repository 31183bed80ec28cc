"""The abilities that take a roll, and are not attacks."""

from collections.abc import Sequence

from django.utils.translation import pgettext_lazy

from systems.resolver import Draft, Id, Odds, Option, Table, View, actor, field, piece
from systems.siege.armies.abilities import Ability
from systems.siege.armies.unit import Unit, abilities_among
from systems.siege.battles.attacks import odds_shown, play
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.strikes import Attempt, attempt_of
from systems.siege.battles.tactics import USES, candidates, designated, likely_targets, ready
from systems.siege.battles.troops import Mark, Troop
from systems.siege.battles.turns import spend_ability
from systems.siege.d20 import BLOWS, Circumstances, Rolled
from systems.siege.system import Options, resolver

CAMOUFLAGE_BONUS = 3
GAMBITS = {
    Ability.RALLY: (Mark.RALLIED, Mark.REGROUPING),
    Ability.ORDERLY_RETREAT: (Mark.RETREATING,),
    Ability.BRACE: (Mark.BRACED,),
    Ability.CAMOUFLAGE: (Mark.CONCEALED,),
    Ability.FIFTH_COLUMN: (Mark.INFILTRATED,),
    Ability.KEEP_ORDER: (Mark.ORDERLY,),
    Ability.LIVE_OFF_THE_LAND: (Mark.PROVISIONED,),
}
"""With the marks that each leaves when it works."""
NEED_FULL_SUCCESS = (Ability.RALLY, Ability.BRACE)


def _gambits(view: View[Options], draft: Draft) -> Sequence[Option]:
    return abilities_among(view, draft.get("actor"), GAMBITS)


class GambitParams(Circumstances):
    actor: Id = actor(Unit, pgettext_lazy("siege", "Unit"))
    ability: Ability = field(..., pgettext_lazy("siege", "Ability"), choices=_gambits, public=True)
    targets: list[Id] = piece(Unit, pgettext_lazy("siege", "Units"), list, choices=candidates, suggest=likely_targets)


def _gambit(ground: Battlefield, troop: Troop, params: GambitParams) -> Attempt:
    hidden = params.ability in (Ability.CAMOUFLAGE, Ability.FIFTH_COLUMN)
    attempt = attempt_of(ground, ground.unit(troop), params, hidden=hidden)
    return attempt._replace(
        terms=attempt.terms.plus(CAMOUFLAGE_BONUS if params.ability is Ability.CAMOUFLAGE else 0, params.ability),
        advantage=attempt.advantage or params.ability is Ability.LIVE_OFF_THE_LAND,
    )


def gambit_odds(view: View[Options], params: GambitParams) -> Odds:
    return odds_shown(view, _gambit(*ready(view, params.actor, params.ability, GAMBITS), params))


@resolver.action(pgettext_lazy("siege", "Roll for an ability"), id="try_ability", odds=gambit_odds)
def try_ability(table: Table[Options], params: GambitParams) -> Rolled:
    """Rally, retreat in order, brace, hide, plant a fifth column, keep order or live off the land."""
    ground, troop = ready(table, params.actor, params.ability, GAMBITS)
    spend_ability(ground, troop)
    targets = designated(ground, troop, params.ability, params.targets)
    table.say(USES(name=ground.unit(troop), ability=params.ability))
    outcome = play(table, ground.unit(troop), _gambit(ground, troop, params))
    if outcome.succeeds if params.ability in NEED_FULL_SUCCESS else BLOWS[outcome]:
        for target in targets:
            for mark in GAMBITS[params.ability]:
                ground.mark(target, mark)
    return Rolled(outcome=outcome)
