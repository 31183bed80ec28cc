"""The dialogs of the abilities that are not attacks."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from systems.resolver import Draft, Option, Refused, View, first_of, hint, listed
from systems.siege.actions.battles.abilities import TryAbilityParams, UseAbilityParams
from systems.siege.actions.battles.targets import possible_targets, sappable_terrain
from systems.siege.options import Options
from systems.siege.pages.choices import abilities_among
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.battles.abilities import MOST_TARGETS, ROLLED_ABILITIES, UNROLLED_ABILITIES, most_targets
from systems.siege.sheets.battles.battlefield import Battlefield


def units_to_designate(view: View[Options], draft: Draft) -> list[Option]:
    battlefield, ability = Battlefield.of(view, draft.get("actor")), draft.get("ability")
    if battlefield and ability in MOST_TARGETS:
        with suppress(Refused):
            targets = possible_targets(battlefield, battlefield.troop(draft["actor"]), Ability(ability))
            return listed(map(battlefield.unit, targets))
    return []


def likely_targets(view: View[Options], draft: Draft) -> list[str]:
    """As many as it can take, but only the unit itself for a retreat, which stops them from attacking."""
    keys = [option.value for option in units_to_designate(view, draft)]
    if draft.get("ability") == Ability.ORDERLY_RETREAT:
        return [key for key in keys if key == draft["actor"]]
    return keys[: most_targets(Ability(draft["ability"]), view.options)] if keys else []


def squares_to_sap(view: View[Options], draft: Draft) -> Sequence[Option]:
    battlefield = Battlefield.of(view, draft.get("actor"))
    if battlefield and draft.get("ability") == Ability.SAP:
        with suppress(Refused):
            found = sappable_terrain(battlefield, battlefield.troop(draft["actor"]))
            return [Option(square, f"{terrain.title} · {square}") for square, terrain in found.items()]
    return []


hint(UseAbilityParams, "ability", choices=partial(abilities_among, among=UNROLLED_ABILITIES))
hint(UseAbilityParams, "targets", choices=units_to_designate, suggest=likely_targets)
hint(UseAbilityParams, "square", choices=squares_to_sap, suggest=first_of(squares_to_sap))
hint(TryAbilityParams, "ability", choices=partial(abilities_among, among=ROLLED_ABILITIES))
hint(TryAbilityParams, "targets", choices=units_to_designate, suggest=likely_targets)
