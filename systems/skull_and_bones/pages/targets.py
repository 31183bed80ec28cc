"""Whom the dialogs offer to act on."""

from systems.resolver import Draft, Option, View, listed, opponents
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.pages.choices import drafted_figures, is_attack, own_character
from systems.skull_and_bones.rules.combat.stances import Deed
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fight import Fight


def opponent_choices(view: View[Options], actor: str | None) -> list[Option]:
    """Everyone else in play, the other side first."""
    return listed(opponents(view, Character, actor, in_party=lambda character: bool(character.owner)))


def living_party(view: View[Options], draft: Draft) -> list[str]:
    return [each.id for each in view.all(Character, owned=True) if not each.dead]


def order_targets(view: View[Options], draft: Draft) -> list[Option]:
    """Allies to help and foes to strike. A blast or a power may reach either."""
    own, deed = own_character(view, draft), draft.get("deed", Deed.ATTACK)
    fight = Fight.of(view, own)
    if not (own and fight) or deed in (Deed.RELOAD, Deed.OTHER):
        return []
    side = fight.fighter(own).in_party(own)
    seen = [(each, view.peek(each.id, Character)) for each in fight.fighters if each.id != own.id]
    present = [
        (fighter, each) for fighter, each in seen if each and not (each.head.hidden or each.head.deleted or each.dead)
    ]
    foes = [each for fighter, each in present if fighter.in_party(each) != side]
    allies = [each for fighter, each in present if fighter.in_party(each) == side]
    if deed == Deed.CAST or drafted_figures(view, draft).bands:
        return listed([*foes, *allies])
    return listed(allies if deed == Deed.HELP else foes or allies)


def own_fighters(view: View[Options], draft: Draft) -> list[Option]:
    fighters = Fight.current_fighters(view)
    in_sight = (head for head in view.heads(Character) if head.id in fighters and not head.hidden)
    return listed(head for head in in_sight if view.caller.is_gm or head.owner == view.caller.id)


def other_npc_fighters(view: View[Options], draft: Draft) -> list[Option]:
    """Those whom the GM can send at the same targets as the NPC that is attacking."""
    own = own_character(view, draft)
    fight = Fight.of(view, own)
    if not (own and fight) or own.owner or not is_attack(view, draft):
        return []
    side = fight.fighter(own).in_party(own)
    others = view.find_all((each.id for each in fight.fighters if each.id != own.id), Character)
    npcs = (each for each in others if not (each.head.hidden or each.owner or each.down))
    return listed(each for each in npcs if fight.fighter(each).in_party(each) == side)
