"""One round of a fight: sealed stances, the reveal, orders, the dice, activations, then all the damage at once."""

from collections.abc import Collection, Mapping

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import EVERYONE, GM, Choice, Decision, Message, Model, Refused, Table, field, settle_first
from systems.skull_and_bones.actions.combat.board import show_round
from systems.skull_and_bones.actions.combat.clashes import ATTACKS, Clash
from systems.skull_and_bones.actions.combat.damage import Hit
from systems.skull_and_bones.actions.combat.declaration_order import ask_declarations, next_to_declare, orders_awaited
from systems.skull_and_bones.actions.combat.default_orders import default_orders
from systems.skull_and_bones.actions.combat.moves import attacking_weapon
from systems.skull_and_bones.actions.combat.stances import (
    ask_stances,
    discard_stances,
    reveal_stances,
    seal_default_stances,
    without_stance,
)
from systems.skull_and_bones.actions.combat.throws import who_throws
from systems.skull_and_bones.actions.guns.reloading import spend_an_action_reloading
from systems.skull_and_bones.actions.harm.dying import count_down_the_dying, warn_of_deaths
from systems.skull_and_bones.actions.harm.wounds import land_wounds
from systems.skull_and_bones.actions.magic.casting import begin_casting
from systems.skull_and_bones.actions.passing_time import end_of_action
from systems.skull_and_bones.actions.rolls.pools import purchase_line
from systems.skull_and_bones.actions.rolls.types import ROUND_ATTACK
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.manoeuvres import markers_spent_after
from systems.skull_and_bones.rules.combat.stances import Deed, Stance
from systems.skull_and_bones.rules.traits import Attribute
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fight import Fight, Stage
from systems.skull_and_bones.sheets.fighters import Fighter
from systems.skull_and_bones.sheets.moves import Move
from systems.skull_and_bones.sheets.stances import sealed_stances
from systems.skull_and_bones.system import resolver

HELPS = Message("skull_and_bones.helps", _("{name} helps {targets}."), place="told")
SETS_ABOUT = Message(
    "skull_and_bones.sets_about",
    _("{name}: {deed}."),
    place="told",
    sentences={
        Deed.CAST: _("{name} calls on a power."),
        Deed.RELOAD: _("{name} sets about reloading."),
        Deed.OTHER: _("{name} moves, draws a weapon or does something else."),
    },
)
LULL = Message("skull_and_bones.lull", _("Nobody strikes."), place="told")
READY = Message("skull_and_bones.ready", _("Nobody has anything left to choose this round."))
DECIDED = Message("skull_and_bones.decided", _("One side has nobody left standing."))
GO_ON = Message("skull_and_bones.go_on", _("Go on"))
END_IT = Message("skull_and_bones.end_it", _("End the fight"))

_FIGHT_OVER = "over"
"""The key of the GM's decision whether to end a fight that one side has lost."""
_IDLE = "idle"
"""The key of the GM's decision to play a round in which nobody is free to take a stance."""


class RoundResult(Model):
    round: int = field(public=True)
    stage: Stage = field(public=True)
    hits: list[Hit] = field(public=True)


@resolver.kind("round", pgettext_lazy("skull_and_bones", "Round"))
class Round(Clash):
    """It waits on nobody, or any action would play it out. It settles what waits on its fighters as it goes."""

    stands_alone = True
    cancel_label = _("Cancel the round")
    attack_type = ROUND_ATTACK

    number: int = 0
    revealed: bool = False

    def calls(self, table: Table[Options]) -> list[Decision]:
        fight = Fight.under_way(table)
        if self.revealed:
            return ask_declarations(table, self.moves)
        if fight.is_decided(table) and _FIGHT_OVER not in self.declined:
            ending = Choice(END_IT(), "skull_and_bones.end_fight")
            return [Decision(_FIGHT_OVER, None, DECIDED(), [ending], _("Fight on"), essential=True)]
        if without_stance(table) or sealed_stances(table):
            return ask_stances(table, fight)
        # Left with no decision, such rounds would follow one another by themselves, perhaps for ever.
        going_on = Choice(GO_ON(), "skull_and_bones.keep", {"roll": self.id, "decision": _IDLE})
        return [Decision(_IDLE, None, READY(), [going_on], decline="", essential=True)]

    def offers(self, table: Table[Options]) -> list[Decision]:
        """If an undo leaves it with no decision, only the GM can move it on."""
        return self.open_decisions(table) or [Decision("", None, READY(), [], _("Go on"))]

    def take_default(self, table: Table[Options], decision: Decision) -> None:
        move = self.move_of(decision.by.id) if decision.by else None
        if self.thrown:
            super().take_default(table, decision)
        elif decision.key in (_FIGHT_OVER, _IDLE):
            self.declined.append(decision.key)
        elif move is None:
            seal_default_stances(table, decision.by)
        elif move.awaits_orders:
            self.take_orders(table, default_orders(table, Fight.under_way(table), move, self.moves))
        else:
            move.ordered = move.answered = True

    def take_orders(self, table: Table[Options], move: Move) -> None:
        character, targets = table.get(move.actor, Character), table.find_all(move.targets, Character)
        move.ordered = True
        self.replace_move(move)
        Fight.under_way(table).fighter(character).last = move.model_copy(deep=True)
        if move.deed in (Deed.ATTACK, Deed.HELP):
            table.say((ATTACKS if move.deed is Deed.ATTACK else HELPS)(name=character, targets=targets))
        else:
            table.say(SETS_ABOUT(name=character, deed=move.seeming_deed(character)))
        if move.animus:
            table.say(purchase_line(character, move))

    def advance(self, table: Table[Options]) -> None:
        if not self.revealed and not without_stance(table):
            _settle_fighters(table)  # a caster whom this interrupts is then asked for a stance
        if not self.revealed and not without_stance(table):
            fight = Fight.under_way(table)
            self.revealed, fight.stage = True, Stage.ORDERS
            self.moves = reveal_stances(table, fight, self.number)
        declaring = self.revealed and not self.thrown
        if declaring and not orders_awaited(table, self.moves) and not next_to_declare(table, self.moves):
            self._start_dice(table, Fight.under_way(table))
        super().advance(table)

    def _start_dice(self, table: Table[Options], fight: Fight) -> None:
        _settle_fighters(table)
        present = fight.present(table)
        warn_of_deaths(table, (character for _fighter, character in present))
        ids = {fighter.id for fighter, _character in present}
        self.moves = [_carry_out(table, fighter, each, self.move_of(fighter.id), ids) for fighter, each in present]
        fight.stage = Stage.DICE
        self.call_for_dice(table, who_throws(self.moves))

    def proceed(self, table: Table[Options]) -> Model:
        result = super().proceed(table)
        if self.revealed and not self.head.deleted:
            show_round(table, self, awaited={each.by.id for each in self.open_decisions(table) if each.by})
        return result

    def victors_over(self, table: Table[Options], victim: Character) -> list[str]:
        return Fight.under_way(table).victors_over(table, victim)

    def standing(self, table: Table[Options]) -> RoundResult:
        fight = Fight.under_way(table)
        seen = {each.id for each, _character in fight.present(table)}
        hits = [hit for hit in self.tally(table).hits() if {hit.attacker, hit.target} <= seen]
        return RoundResult(round=self.number, stage=fight.stage, hits=hits)

    def land(self, table: Table[Options]) -> RoundResult:
        _settle_fighters(table)
        fight, result, tally = Fight.under_way(table), self.standing(table), self.tally(table)
        characters = table.find_all((move.actor for move in self.moves), Character)
        before = {each.id: each.attributes.left_in_each() for each in characters}
        show_round(table, self)
        sinking = count_down_the_dying(characters)  # not those whom this round fells
        if not self.blows:
            table.say(LULL())
        tally.deal(self.victors_over)
        for line in sinking:
            table.say(line)
        for character in characters:
            if (move := self.move_of(character.id)) and move.does(Deed.RELOAD) and character.id not in tally.stopped:
                spend_an_action_reloading(table, character, move.weapon)
        end_of_action(table, characters)
        _land_players_wounds(table, fight, before)
        begin_round(table, fight)
        return result


def _settle_fighters(table: Table[Options]) -> None:
    settle_first(table, [fighter.id for fighter, _character in Fight.under_way(table).present(table)])


def _carry_out(
    table: Table[Options], fighter: Fighter, character: Character, move: Move | None, present: Collection[str]
) -> Move:
    """What a fighter really does, given what has happened since they declared it. Their action is now spent."""
    if move is None or not fighter.is_free(character):
        move = Move(actor=fighter.id, stance=Stance.UNAWARE, deed=Deed.CAST if character.casting else Deed.OTHER)
    move.targets = [each for each in move.targets if each in present]
    weapon = attacking_weapon(move, character)
    if move.does(Deed.ATTACK) and (not move.targets or (weapon and not weapon.is_ready(table.options))):
        move.deed = Deed.OTHER
    if move.casting:
        begin_casting(table, character, move.casting)
    fighter.markers_spent = markers_spent_after(
        character.nature,
        fighter.markers_spent,
        table.options,
        stance=move.stance,
        manoeuvre_stance=character.manoeuvre.stance,
        used=move.manoeuvre,
    )
    fighter.manoeuvred, fighter.action_taken = move.manoeuvre, False
    return move


def _land_players_wounds(table: Table[Options], fight: Fight, before: Mapping[str, Mapping[Attribute, int]]) -> None:
    """A player is not held up by a wound: it lands as they usually share it, and can be moved afterwards."""
    for fighter, character in fight.present(table):
        if character.owner and character.id in before and not character.bound_demons(table):
            land_wounds(table, [character.id])
            lost = {each: before[character.id][each] - character.attributes[each].left for each in Attribute}
            fighter.lost = {attribute: points for attribute, points in lost.items() if points > 0}


def begin_round(table: Table[Options], fight: Fight) -> Round:
    """Puts a new round on the table. It does not `proceed`, or a GM's `keep` would play the whole fight out."""
    discard_stances(table)
    for fighter in fight.fighters:
        fighter.revealed = None
    fight.next_round(table)
    opened = table.add(Round(number=fight.round, about=[fight.id]).show_to(EVERYONE, results_to=GM))
    opened.wait(table)
    fight.stage, fight.roll = Stage.STANCES, opened.id
    return opened


def current_round(table: Table[Options]) -> Round:
    if current := table.find(Fight.under_way(table).roll, Round):
        return current
    raise Refused(gettext("The GM has to start the next round."))
