"""One round of a fight: sealed stances, the reveal, orders, the dice, activations, then all the damage at once."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import EVERYONE, GM, Decision, Message, Model, Refused, Table, field
from systems.skull_and_bones.attacks import ATTACKS
from systems.skull_and_bones.character import Character, found
from systems.skull_and_bones.clashes import Clash, Hit
from systems.skull_and_bones.fight import Fight, Stage
from systems.skull_and_bones.fighters import Fighter, Showing, Throw
from systems.skull_and_bones.guns import work_at_reloading
from systems.skull_and_bones.habits import habitual_orders
from systems.skull_and_bones.magic import begin_casting
from systems.skull_and_bones.moves import Deed, Move
from systems.skull_and_bones.passing_time import count_down, end_of_action
from systems.skull_and_bones.pools import animus_cap, bought, has_options
from systems.skull_and_bones.prompts import (
    ask_answer,
    ask_brace,
    ask_npc_stances,
    ask_orders,
    ask_stance,
    ask_to_end,
)
from systems.skull_and_bones.sheet_parts import Stance
from systems.skull_and_bones.stances import STANCE_DICE, SealedStance, seal_stance, sealed_stances
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import Attribute, Attributes, Colour, Nature
from systems.skull_and_bones.volley import who_throws
from systems.skull_and_bones.wounds import bound_demons, land_wounds

HAS_CHOSEN = Message("skull_and_bones.has_chosen", _("Stance chosen: {names}."))
GM_HAS_CHOSEN = Message("skull_and_bones.gm_has_chosen", _("The GM's stances are sealed."))
REVEAL = Message("skull_and_bones.reveal", _("Round {round}: the stances are revealed."))
REVEALED = Message("skull_and_bones.revealed", _("{die} {stance}: {names}"))
MANOEUVRES = Message("skull_and_bones.manoeuvres", _("{name} plays a marker: {manoeuvre}."))
HELPS = Message("skull_and_bones.helps", _("{name} helps {targets}."))
SETS_ABOUT = Message("skull_and_bones.sets_about", _("{name}: {deed}."))
LULL = Message("skull_and_bones.lull", _("Nobody strikes."))
NEW_ROUND = Message("skull_and_bones.new_round", _("Round {round} begins."))
READY = Message("skull_and_bones.ready", _("Nobody has anything left to choose this round."))


class RoundResult(Model):
    round: int = field(public=True)
    stage: Stage = field(public=True)
    hits: list[Hit] = field(public=True)


@resolver.kind("round", pgettext_lazy("skull_and_bones", "Round"))
class Round(Clash):
    number: int = 0
    revealed: bool = False

    def undeclared(self, table: Table[Options]) -> list[tuple[Fighter, Character]]:
        sealed = sealed_stances(table)
        return [
            (each, character)
            for each, character in Fight.under_way(table).present(table)
            if each.is_free(character) and each.id not in sealed
        ]

    def unordered(self, table: Table[Options]) -> list[tuple[Move, Character]]:
        """The offensive give orders. Then the defenders think of their Animus, and last of all the demons."""
        free = {
            each.id: character for each, character in Fight.under_way(table).present(table) if each.is_free(character)
        }
        moves = [(move, free[move.actor]) for move in self.moves if move.actor in free]
        moves.sort(key=lambda pair: pair[1].seems.rank)
        if offensive := [pair for pair in moves if pair[0].stance is Stance.OFFENSIVE and not pair[0].ordered]:
            return offensive
        buyers = [pair for pair in moves if self._braces(table, *pair) or self.outbid_by(table, *pair)]
        return [pair for pair in buyers if pair[1].seems is not Nature.DEMON] or buyers

    def _braces(self, table: Table[Options], move: Move, character: Character) -> bool:
        return (
            not move.ordered and bool(self.attackers(table, character)) and has_options(character, Attribute.REACTIVE)
        )

    def outbid_by(self, table: Table[Options], move: Move, demon: Character) -> list[Character]:
        """The opponents who have bought dice, if this is a demon that could still answer with more of its own."""
        fights = move.stance is Stance.DEFENSIVE or move.does(Deed.ATTACK)
        if demon.seems is not Nature.DEMON or move.answered or not fights:
            return []
        if move.black >= animus_cap(demon, move.pool(demon).attribute, Colour.BLACK):
            return []
        opponents = {*move.targets, *(each.id for each in self.attackers(table, demon))}
        buyers = (each.actor for each in self.moves if each.actor in opponents and each.white + each.black)
        return [each for each in found(table, buyers) if not each.head.hidden]

    def attackers(self, table: Table[Options], character: Character) -> list[Character]:
        attackers = found(
            table, (move.actor for move in self.moves if move.does(Deed.ATTACK) and character.id in move.targets)
        )
        return [each for each in attackers if not each.head.hidden]

    def decisions(self, table: Table[Options]) -> list[Decision]:
        fight = Fight.under_way(table)
        if self.thrown:
            return super().decisions(table)
        if self.revealed:
            return [self._ask(table, move, character) for move, character in self.unordered(table)]
        if fight.is_decided(table) and (ending := ask_to_end()).key not in self.declined:
            return [ending]
        undeclared = self.undeclared(table)
        npcs = [character for _fighter, character in undeclared if not character.owner]
        players = [ask_stance(fight, fighter, character) for fighter, character in undeclared if character.owner]
        return [ask_npc_stances(fight, npcs), *players] if npcs else players

    def offers(self, table: Table[Options]) -> list[Decision]:
        """With everyone casting, or the last fighter busy with first aid, only the GM can move the round on."""
        return self.open_decisions(table) or [Decision("", None, READY(), [], _("Go on"))]

    def _ask(self, table: Table[Options], move: Move, character: Character) -> Decision:
        if move.stance is Stance.OFFENSIVE and not move.ordered:
            return ask_orders(table, move, character, self.moves)
        if rivals := self.outbid_by(table, move, character):
            return ask_answer(move, character, rivals)
        return ask_brace(character, self.attackers(table, character))

    def pass_up(self, table: Table[Options], decision: Decision) -> None:
        move = self.move_of(decision.by.id) if decision.by else None
        if self.thrown:
            super().pass_up(table, decision)
        elif decision.key == ask_to_end().key:
            self.declined.append(decision.key)
        elif move is None:
            self._default_stances(table, decision)
        elif move.stance is Stance.OFFENSIVE and not move.ordered:
            self.order(table, habitual_orders(table, Fight.under_way(table), move, self.moves))
        else:
            move.ordered = move.answered = True

    def proceed(self, table: Table[Options]) -> Model:
        result = super().proceed(table)
        if self.revealed and not self.head.deleted:
            self._show(table, awaited={each.by.id for each in self.open_decisions(table) if each.by})
        return result

    def _show(self, table: Table[Options], awaited: Collection[str] = ()) -> None:
        """Puts the round on the board, where it stays until the next reveal."""
        hits = self.hits(table)
        for fighter, character in Fight.under_way(table).present(table):
            fighter.showing = showing = Showing(awaited=fighter.id in awaited)
            if (move := self.move_of(fighter.id)) and move.ordered and move.stance is Stance.OFFENSIVE:
                showing.deed = seeming_deed(move, character)
                showing.targets = move.targets if move.deed in (Deed.ATTACK, Deed.HELP) else []
            showing.throws = [
                Throw.of(hand) for hand in self.hands if hand.actor == fighter.id and hand.faces and not hand.discreet
            ]
            showing.dealt = sum(hit.damage for hit in hits if hit.attacker == fighter.id)
            showing.taken = sum(hit.damage for hit in hits if hit.target == fighter.id)
            fighter.felt = self.felt_by(table, fighter.id) if character.disguised else showing.taken

    def _default_stances(self, table: Table[Options], decision: Decision) -> None:
        concerned = [
            pair for pair in self.undeclared(table) if (pair[1] is decision.by if decision.by else not pair[1].owner)
        ]
        for fighter, character in concerned:
            stance = Stance.DEFENSIVE if character.owner else fighter.last.stance
            again = not character.owner and fighter.last.manoeuvre and not fighter.manoeuvre_obstacle(character, stance)
            seal_stance(table, character, stance, manoeuvre=again)
        self.tell_chosen(table, [character for _fighter, character in concerned])

    def tell_chosen(self, table: Table[Options], characters: list[Character]) -> None:
        """Players are not told which NPCs were sealed together, since those share a stance."""
        by_players = all(each.owner for each in characters)
        table.say(HAS_CHOSEN(names=characters), to=EVERYONE if by_players else GM)
        if not by_players and all(character.owner for _fighter, character in self.undeclared(table)):
            table.say(GM_HAS_CHOSEN())

    def order(self, table: Table[Options], move: Move) -> None:
        character, targets = table.get(move.actor, Character), found(table, move.targets)
        move.ordered = True
        self.moves = [move if each.actor == move.actor else each for each in self.moves]
        Fight.under_way(table).fighter(character).last = move.model_copy(deep=True)
        if move.deed in (Deed.ATTACK, Deed.HELP):
            table.say((ATTACKS if move.deed is Deed.ATTACK else HELPS)(name=character, targets=targets))
        else:
            table.say(SETS_ABOUT(name=character, deed=seeming_deed(move, character)))
        if move.white or move.black:
            table.say(bought(character, move))

    def advance(self, table: Table[Options]) -> None:
        if not self.revealed and not self.undeclared(table):
            self._reveal(table, Fight.under_way(table))
        if self.revealed and not self.thrown and not self.unordered(table):
            self._begin(table, Fight.under_way(table))
        super().advance(table)

    def _reveal(self, table: Table[Options], fight: Fight) -> None:
        sealed, self.revealed, fight.stage = sealed_stances(table), True, Stage.ORDERS
        table.say(REVEAL(round=self.number))
        land_wounds(table, [each.id for each in fight.fighters])
        for fighter, character in fight.present(table):
            fighter.lost = {}
            if (choice := sealed.get(fighter.id)) and fighter.is_free(character):
                manoeuvre = choice.manoeuvre and not fighter.manoeuvre_obstacle(character, choice.stance)
                self.moves.append(Move(actor=fighter.id, stance=choice.stance, manoeuvre=manoeuvre))
                fighter.revealed = fighter.last.stance = choice.stance
                fighter.last.manoeuvre = manoeuvre
        for choice in sealed.values():
            table.remove(choice)
        for stance, die in STANCE_DICE.items():
            if names := found(table, (move.actor for move in self.moves if move.stance is stance)):
                table.say(REVEALED(die=die, stance=stance, names=names))
        for character in found(table, (move.actor for move in self.moves if move.manoeuvre)):
            table.say(MANOEUVRES(name=character, manoeuvre=character.manoeuvre.name))

    def _begin(self, table: Table[Options], fight: Fight) -> None:
        """Fixes what everyone really does, given what has happened since they said it, and throws the dice."""
        present, moves = fight.present(table), []
        for fighter, character in present:
            move = self.move_of(fighter.id) if fighter.is_free(character) else None
            if move is None:
                move = Move(
                    actor=fighter.id, stance=Stance.UNAWARE, deed=Deed.CAST if character.casting else Deed.OTHER
                )
            move.targets = [each for each in move.targets if any(each == other.id for other, _character in present)]
            weapon = move.held(character)
            if move.does(Deed.ATTACK) and (not move.targets or (weapon and not weapon.ready)):
                move.deed = Deed.OTHER
            if move.casting:
                begin_casting(table, character, move.casting)
            fighter.count_markers(character, move)
            fighter.action_taken = False
            moves.append(move)
        self.moves, fight.stage = moves, Stage.DICE
        self.call_for_dice(table, who_throws(moves))

    def victors_over(self, table: Table[Options], victim: Character) -> list[str]:
        return Fight.under_way(table).victors_over(table, victim)

    def standing(self, table: Table[Options]) -> Model:
        fight = Fight.under_way(table)
        seen = {each.id for each, _character in fight.present(table)}
        hits = [hit for hit in self.hits(table) if {hit.attacker, hit.target} <= seen]
        return RoundResult(round=self.number, stage=fight.stage, hits=hits)

    def settle(self, table: Table[Options]) -> Model:
        fight, result = Fight.under_way(table), self.standing(table)
        characters = found(table, (move.actor for move in self.moves))
        stopped = {blow.target for blow in self.stoppers(table)}
        before = {each.id: each.attributes.model_copy(deep=True) for each in characters}
        self._show(table)
        count_down(table, characters)
        if not self.blows:
            table.say(LULL())
        self.land(table)
        for character in characters:
            if (move := self.move_of(character.id)) and move.does(Deed.RELOAD) and character.id not in stopped:
                work_at_reloading(table, character, move.weapon)
        end_of_action(table, characters)
        _land_players_wounds(table, fight, before)
        begin_round(table, fight)
        return result


def _land_players_wounds(table: Table[Options], fight: Fight, before: Mapping[str, Attributes]) -> None:
    """A player is not held up by a wound: it lands as they usually share it, and can be moved afterwards."""
    for fighter, character in fight.present(table):
        if character.owner and character.id in before and not bound_demons(table, character):
            land_wounds(table, [character.id])
            lost = {each: before[character.id][each].left - character.attributes[each].left for each in Attribute}
            fighter.lost = {attribute: points for attribute, points in lost.items() if points > 0}


def seeming_deed(move: Move, character: Character) -> Deed:
    return Deed.OTHER if move.deed is Deed.CAST and character.disguised else move.deed


def begin_round(table: Table[Options], fight: Fight) -> Round:
    """It only goes on the table. Were it to proceed, a GM's `keep` would play the whole fight out."""
    for sealed in table.all(SealedStance):
        table.remove(sealed)
    for fighter in fight.fighters:
        fighter.revealed = None
    fight.round, fight.stage = fight.round + 1, Stage.STANCES
    opened = table.add(Round(number=fight.round, about=[fight.id], audience=EVERYONE.stored(), insiders=GM.stored()))
    fight.roll = table.pending = opened.id
    table.say(NEW_ROUND(round=fight.round))
    return opened


def the_round(table: Table[Options]) -> Round:
    if current := table.find(Fight.under_way(table).roll, Round):
        return current
    raise Refused(gettext("The GM has to start the next round."))
