"""One round of a fight: sealed stances, the reveal, orders, the dice, activations, then all the damage at once."""

from __future__ import annotations

from collections.abc import Mapping

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import EVERYONE, GM, Decision, Message, Model, Refused, Table, field
from systems.skull_and_bones.attacks import ATTACKS
from systems.skull_and_bones.character import Character, found
from systems.skull_and_bones.clashes import Clash, Hit
from systems.skull_and_bones.declaring import ask_declaration, next_to_declare
from systems.skull_and_bones.fight import Fight, Stage
from systems.skull_and_bones.fighters import Fighter
from systems.skull_and_bones.guns import work_at_reloading
from systems.skull_and_bones.habits import habitual_orders
from systems.skull_and_bones.magic import begin_casting
from systems.skull_and_bones.moves import Deed, Move
from systems.skull_and_bones.passing_time import count_down, end_of_action
from systems.skull_and_bones.pools import bought
from systems.skull_and_bones.prompts import (
    ask_npc_stances,
    ask_stance,
    ask_to_end,
)
from systems.skull_and_bones.sheet_parts import Stance
from systems.skull_and_bones.showing import show_round
from systems.skull_and_bones.stances import STANCE_DICE, SealedStance, seal_stance, sealed_stances
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import Attribute, Attributes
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
        return next_to_declare(table, self.moves)

    def decisions(self, table: Table[Options]) -> list[Decision]:
        fight = Fight.under_way(table)
        if self.thrown:
            return super().decisions(table)
        if self.revealed:
            return [ask_declaration(table, self.moves, move, character) for move, character in self.unordered(table)]
        if fight.is_decided(table) and (ending := ask_to_end()).key not in self.declined:
            return [ending]
        undeclared = self.undeclared(table)
        npcs = [character for _fighter, character in undeclared if not character.owner]
        players = [ask_stance(fight, fighter, character) for fighter, character in undeclared if character.owner]
        return [ask_npc_stances(fight, npcs), *players] if npcs else players

    def offers(self, table: Table[Options]) -> list[Decision]:
        """With everyone casting, or the last fighter busy with first aid, only the GM can move the round on."""
        return self.open_decisions(table) or [Decision("", None, READY(), [], _("Go on"))]

    def pass_up(self, table: Table[Options], decision: Decision) -> None:
        move = self.move_of(decision.by.id) if decision.by else None
        if self.thrown:
            super().pass_up(table, decision)
        elif decision.key == ask_to_end().key:
            self.declined.append(decision.key)
        elif move is None:
            self._default_stances(table, decision)
        elif move.awaits_orders:
            self.order(table, habitual_orders(table, Fight.under_way(table), move, self.moves))
        else:
            move.ordered = move.answered = True

    def proceed(self, table: Table[Options]) -> Model:
        result = super().proceed(table)
        if self.revealed and not self.head.deleted:
            show_round(table, self, awaited={each.by.id for each in self.open_decisions(table) if each.by})
        return result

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
            table.say(SETS_ABOUT(name=character, deed=move.seeming_deed(character)))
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
        show_round(table, self)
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
