"""What fighters declare in a round: a sealed stance, then their orders or the Animus of their defence."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    GM,
    Audience,
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Name,
    Option,
    Refused,
    Table,
    View,
    field,
    first_of,
    listed,
    piece,
)
from systems.skull_and_bones.animus import chosen
from systems.skull_and_bones.character import ActorParams, Character, drafted, found
from systems.skull_and_bones.fight import Fight
from systems.skull_and_bones.habits import check_orders
from systems.skull_and_bones.magic import plan_casting, power_difficulty, x_field
from systems.skull_and_bones.moves import Deed, Move, Strike, attacking, drafted_figures, usual_weapon
from systems.skull_and_bones.pools import Spending, bought
from systems.skull_and_bones.rounds import RoundResult, the_round
from systems.skull_and_bones.sheet_parts import Stance, fighting_stances
from systems.skull_and_bones.stances import seal_stance
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import talent_choices

STANDING_ORDERS = Message("skull_and_bones.standing_orders", _("Standing orders are noted for {names}."))


def _fighters(view: View[Options]) -> list[Any]:
    """The heads of those in the fight, as far as the viewer knows of them."""
    fight = view.one(Fight)
    ids = [each.id for each in fight.fighters] if fight else []
    return [head for head in view.heads(Character) if head.id in ids and not head.hidden]


def _own_fighters(view: View[Options], draft: Draft) -> Sequence[Option]:
    mine = [head for head in _fighters(view) if view.caller.is_gm or head.owner == view.caller.id]
    return listed(mine)


class StanceParams(Model):
    actors: list[Id] = field(
        ..., pgettext_lazy("skull_and_bones", "Fighters"), refers_to=Character, acts=True, choices=_own_fighters
    )
    stance: Stance = field(..., pgettext_lazy("skull_and_bones", "Stance"), choices=fighting_stances)
    manoeuvre: bool = field(False, _("Play a marker for the manoeuvre"))


@resolver.action(_("Seal the stance"), id="choose_stance", result=RoundResult)
def choose_stance(table: Table[Options], params: StanceParams) -> Model:
    """Seal a stance for one or several fighters, or replace it. All are revealed together once the last is in."""
    fight, current, characters = Fight.under_way(table), the_round(table), chosen(table, params.actors, "actors")
    if params.stance is Stance.UNAWARE:
        raise Invalid(gettext("Choose to be offensive or defensive."), field="stance")
    if current.revealed:
        raise Refused(gettext("The stances of this round are already revealed."))
    for character in characters:
        fighter = fight.fighter(character)
        if character.head.hidden or not fighter.is_free(character):
            raise Refused(
                pgettext("skull_and_bones", "{name} cannot act this round.").format(name=character.name), field="actors"
            )
        if params.manoeuvre and (obstacle := fighter.manoeuvre_obstacle(character, params.stance)):
            raise Refused(obstacle, field="manoeuvre")
        seal_stance(table, character, params.stance, manoeuvre=params.manoeuvre)
    table.seal(Audience.of(table.caller.id))
    current.tell_chosen(table, characters)
    return current.proceed(table)


def _targets(view: View[Options], draft: Draft) -> Sequence[Option]:
    """Allies to help and foes to strike. A blast or a power may reach either."""
    own, deed = drafted(view, draft), draft.get("deed", Deed.ATTACK)
    fight = Fight.of(view, own)
    if not (own and fight) or deed in (Deed.RELOAD, Deed.OTHER):
        return []
    side = fight.fighter(own).of_the_party(own)
    seen = [(each, view.peek(each.id, Character)) for each in fight.fighters if each.id != own.id]
    present = [
        (fighter, each) for fighter, each in seen if each and not (each.head.hidden or each.head.deleted or each.dead)
    ]
    foes = [each for fighter, each in present if fighter.of_the_party(each) != side]
    allies = [each for fighter, each in present if fighter.of_the_party(each) == side]
    if deed == Deed.CAST or drafted_figures(view, draft).bands:
        offered = [*foes, *allies]
    else:
        offered = allies if deed == Deed.HELP else foes or allies
    return listed(offered)


def _other_npcs(view: View[Options], draft: Draft) -> Sequence[Option]:
    own = drafted(view, draft)
    npcs = [head for head in _fighters(view) if not head.owner and head.id != draft.get("actor")]
    return listed(npcs) if own and not own.owner and attacking(view, draft) else []


def _deeds(view: View[Options], draft: Draft) -> Sequence[Option]:
    character = drafted(view, draft) or Character()
    able = {
        Deed.CAST: bool(_long_powers(view, draft)),
        Deed.RELOAD: any(each.fired for each in character.weapons),
    }
    return [Option(deed.value, deed.label) for deed in Deed if able.get(deed, True)]


def _casts(view: View[Options], draft: Draft) -> bool:
    return bool(draft.get("deed") == Deed.CAST)


def _long_powers(view: View[Options], draft: Draft) -> Sequence[Option]:
    character = drafted(view, draft) or Character()
    return [Option(each.name, each.name) for each in character.powers if each.actions and character.can_use(each)]


class Intent(ActorParams):
    deed: Deed = field(Deed.ATTACK, pgettext_lazy("skull_and_bones", "Action"), choices=_deeds)
    targets: list[Id] = piece(Character, pgettext_lazy("skull_and_bones", "Who"), list, choices=_targets)
    talent: Name | None = field(
        None,
        _("Useful talent"),
        choices=talent_choices,
        when=lambda view, draft: draft.get("deed") in (Deed.HELP, Deed.OTHER),
    )
    power: Name | None = field(
        None,
        pgettext_lazy("skull_and_bones", "Power"),
        choices=_long_powers,
        when=_casts,
        suggest=first_of(_long_powers),
    )
    x: int | None = x_field()
    difficulty: int | None = power_difficulty()


class OrdersParams(Strike, Intent):
    also: list[Id] = field(
        list, _("Others who attack the same"), refers_to=Character, acts=True, gm_only=True, choices=_other_npcs
    )

    def move(self, table: Table[Options], character: Character, *, manoeuvre: bool) -> Move:
        move = Move(actor=character.id, manoeuvre=manoeuvre, ordered=True, targets=list(dict.fromkeys(self.targets)))
        if character.id != self.actor:  # one of `also`, with its own weapon
            move.weapon = usual_weapon(character)
        else:
            move = Move(**move.model_dump() | self.strike() | {"deed": self.deed, "talent": self.talent})
        if move.talent:
            character.pick(character.talents, move.talent, "talent")
        if move.deed is Deed.CAST:
            move.casting = plan_casting(
                table, character, self.power, self.x, next(iter(self.targets), None), self.difficulty
            )
            if not move.casting.actions_left:
                raise Refused(gettext("An instant power takes no action: use it from the sheet."), field="power")
        check_orders(move, character)
        return move


@resolver.action(_("Give orders"), id="orders", result=RoundResult)
def orders(table: Table[Options], params: OrdersParams) -> Model:
    """Say what an offensive fighter does. Before the reveal, the GM can leave standing orders for NPCs."""
    fight, current, characters = Fight.under_way(table), the_round(table), found(table, [params.actor, *params.also])
    for target in found(table, params.targets):
        fight.fighter(target)
        if target.head.hidden:
            raise Refused(gettext("{name} is not in the fight.").format(name=target.name), field="targets")
    if not current.revealed and not any(each.owner for each in characters):
        for character in characters:
            fight.fighter(character).last = params.move(table, character, manoeuvre=False)
        table.audience = GM
        table.say(STANDING_ORDERS(names=characters))
        return current.standing(table)
    for character in characters:
        current.require(table, f"orders-{character.id}")
        current.order(table, params.move(table, character, manoeuvre=fight.fighter(character).last.manoeuvre))
    return current.proceed(table)


class BraceParams(ActorParams, Spending):
    pass


@resolver.action(_("Buy dice"), id="brace", result=RoundResult)
def brace(table: Table[Options], params: BraceParams) -> Model:
    """Buy dice for a defence that is attacked or, as a demon, in answer to those that its opponents have bought."""
    current, character = the_round(table), table.get(params.actor, Character)
    current.require(table, f"brace-{character.id}")
    [move] = [each for each in current.moves if each.actor == character.id]
    move.white, move.black, move.use_vice = params.white, params.black, params.use_vice or move.use_vice
    move.ordered = move.answered = True
    move.pool(character).dice(character)
    table.say(bought(character, params))
    return current.proceed(table)
