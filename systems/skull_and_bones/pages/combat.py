"""The dialogs of an attack, of a stance, and of a fighter's orders."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext, pgettext_lazy

from systems.resolver import Draft, Option, View, first_of, hint, listed, translated
from systems.skull_and_bones.actions.combat.attacks import AttackParams, RespondParams
from systems.skull_and_bones.actions.combat.orders import ChooseStanceParams, OrdersParams
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.pages.choices import (
    drafted_figures,
    is_attack,
    own_character,
    purchase_choices,
    reloadable_choices,
    stance_choices,
    talent_choices,
    usable_rows,
    weapon_choices,
    word_choices,
)
from systems.skull_and_bones.pages.targets import opponent_choices, order_targets, other_npc_fighters, own_fighters
from systems.skull_and_bones.rules.combat.manoeuvres import MARKERS_PER_USE
from systems.skull_and_bones.rules.combat.splitting import must_split
from systems.skull_and_bones.rules.combat.stances import DEFENSIVE_ATTRIBUTE, Deed, Stance
from systems.skull_and_bones.rules.demons import defends_while_acting
from systems.skull_and_bones.rules.guns.blasts import BLAST_WEAPONS
from systems.skull_and_bones.rules.traits import Colour
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Strike, alone_label

DISTANCES = [
    Option(0, pgettext_lazy("skull_and_bones", "Impact")),
    *(Option(metres, f"{metres} m") for metres in (2, 5, 10)),
]


def _distance_chips(options: Options) -> dict[str, Any]:
    """With blasts of a table's own, the edges of their bands."""
    edges, usual = (
        {band.metres for each in blasts.values() for band in each.bands}
        for blasts in (options[BLAST_WEAPONS], BLAST_WEAPONS.default)
    )
    own = [DISTANCES[0], *(Option(metres, f"{metres:g} m") for metres in sorted(edges) if metres)]
    return {"chips": DISTANCES if edges == usual else own}


def _manoeuvre_label(options: Options) -> dict[str, Any]:
    return {} if options[MARKERS_PER_USE] == 1 else {"label": gettext("Play the manoeuvre")}


def _aimed_at(view: View[Options], draft: Draft) -> list[Option]:
    ids = [draft.get("target"), *draft.get("others", []), *draft.get("targets", [])]
    known = {head.id: head for head in view.heads(Character)}
    return listed(known[each] for each in dict.fromkeys(ids) if each in known)


def _other_targets(view: View[Options], draft: Draft) -> list[Option]:
    """Only those in sight: a blast that names someone hidden would be hidden from the players too."""
    left_out = {draft.get("target"), *(head.id for head in view.heads(Character) if head.hidden)}
    return [each for each in opponent_choices(view, draft.get("actor")) if each.value not in left_out]


def _dice_for_each(view: View[Options], draft: Draft) -> list[Option]:
    targets = _aimed_at(view, draft)
    if not (is_attack(view, draft) and must_split(drafted_figures(view, draft), len(targets))):
        return []
    return [Option(key, gettext("Dice against {name}").format(name=translated(str(name)))) for key, name in targets]


def _distance_of_each(view: View[Options], draft: Draft) -> list[Option]:
    targets = _aimed_at(view, draft) if drafted_figures(view, draft).bands else []
    aimed_at = draft.get("target") or next(iter(draft.get("targets", [])), None)
    first, other = (
        gettext("Metres to {name} (blank: at the impact, unless defending)"),
        gettext("Metres to {name} (blank: at the edge of the blast)"),
    )
    return [
        Option(key, (first if key == aimed_at else other).format(name=translated(str(name)))) for key, name in targets
    ]


def _guard_choices(view: View[Options], draft: Draft) -> list[Option]:
    demon = own_character(view, draft)
    if demon is None or not defends_while_acting(demon.nature) or draft.get("stance") == Stance.DEFENSIVE:
        return []
    return purchase_choices(demon, DEFENSIVE_ATTRIBUTE, Colour.BLACK)


def _long_powers(view: View[Options], draft: Draft) -> list[Option]:
    """Those that take an action. An instant one is used from the sheet."""
    character = own_character(view, draft)
    return usable_rows(character, (each for each in character.powers if each.actions)) if character else []


def _weapons(view: View[Options], draft: Draft) -> list[Option]:
    return reloadable_choices(view, draft) if draft.get("deed") == Deed.RELOAD else weapon_choices(view, draft)


def _deeds(view: View[Options], draft: Draft) -> list[Option]:
    possible = {Deed.CAST: _long_powers(view, draft), Deed.RELOAD: reloadable_choices(view, draft)}
    return word_choices(deed for deed in Deed if possible.get(deed, True))


def _when_deed_is(*deeds: Deed | None) -> Callable[[View[Options], Draft], bool]:
    return lambda view, draft: draft.get("deed") in deeds


hint(Strike, "weapon", choices=_weapons, when=_when_deed_is(None, Deed.ATTACK, Deed.RELOAD))
hint(Strike, "fire", when=lambda view, draft: bool(drafted_figures(view, draft).rate))
hint(
    Strike,
    "alone",
    when=lambda view, draft: drafted_figures(view, draft).crewed,
    reworded=lambda options: {"label": alone_label(options)},
)
hint(Strike, "split", choices=_dice_for_each)
hint(Strike, "distances", choices=_distance_of_each, chips=DISTANCES, reworded=_distance_chips)
hint(Strike, "guard", choices=_guard_choices)
hint(Strike, "prevent", when=is_attack)

hint(AttackParams, "target", choices=lambda view, draft: opponent_choices(view, draft.get("actor")))
hint(AttackParams, "others", choices=_other_targets)
hint(
    AttackParams,
    "distance",
    chips=DISTANCES,
    reworded=_distance_chips,
    when=lambda view, draft: draft.get("distance") is not None,
)

hint(RespondParams, "stance", choices=stance_choices, suggest=lambda view, draft: Stance.DEFENSIVE)
hint(RespondParams, "guard", choices=_guard_choices)

hint(ChooseStanceParams, "actors", choices=own_fighters)
hint(ChooseStanceParams, "manoeuvre", reworded=_manoeuvre_label)
hint(ChooseStanceParams, "stance", choices=stance_choices)

hint(OrdersParams, "deed", choices=_deeds)
hint(OrdersParams, "targets", choices=order_targets)
hint(OrdersParams, "talent", choices=talent_choices, when=_when_deed_is(Deed.HELP, Deed.OTHER))
hint(OrdersParams, "power", choices=_long_powers, when=_when_deed_is(Deed.CAST), suggest=first_of(_long_powers))
hint(OrdersParams, "also", choices=other_npc_fighters)
