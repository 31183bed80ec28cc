"""What comes of a set of blows: which stop an action, which wound, and dealing their damage all at once."""

from collections.abc import Callable, Sequence

from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, Model, Sum, Table
from systems.skull_and_bones.actions.combat.blows import Blow, guard_key
from systems.skull_and_bones.actions.harm.wounds import inflict
from systems.skull_and_bones.actions.magic.casting import interrupt_casting
from systems.skull_and_bones.actions.rolls.throws import Throw
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.opposition import outdoes
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Move

HITS = Message(
    "skull_and_bones.hits",
    _("{name} hits {target} for {points} damage."),
    place="blow",
    brief="{name} → {target} {points}",
)
DAMAGE_TERMS = Message("skull_and_bones.damage_terms", _("({terms})"), place="working")
MISSES = Message("skull_and_bones.misses", _("{name} does not hurt {target}."), place="miss")
PREVENTS = Message("skull_and_bones.prevents", _("{name} stops {target} from acting."), place="told")
REALLY = Message("skull_and_bones.really", _("Under its disguise, {name} really takes {points} damage."), place="told")


class Hit(Model):
    attacker: str
    target: str
    damage: int


class Tally:
    """The outcome of these blows, if the throws stand as they are."""

    def __init__(
        self, table: Table[Options], moves: Sequence[Move], throws: Sequence[Throw], blows: Sequence[Blow]
    ) -> None:
        self._table, self._moves, self._throws = table, {move.actor: move for move in moves}, throws
        self._successes = {throw.key: throw.successes for throw in throws}
        self.stopping = [blow for blow in blows if blow.prevent and self._stops(blow)]
        """The blows that stop their target's action instead of wounding."""
        self.stopped = {blow.target for blow in self.stopping}
        self.struck = [blow for blow in blows if blow not in self.stopping and blow.attacker not in self.stopped]
        """All the others, hit or miss, less those of a fighter who was stopped."""

    def _seeming_damage(self, blow: Blow) -> Sum:
        return blow.seeming_damage(self._successes, self._table.options)

    def _stops(self, blow: Blow) -> bool:
        """Stopping an offensive fighter takes more successes than they have, whoever they were aiming at."""
        move, guard = self._moves.get(blow.target), guard_key(blow.target)
        theirs = [each.successes for each in self._throws if each.actor == blow.target and each.key != guard]
        ahead = blow.against or outdoes(self._successes[blow.hand], max(theirs, default=0), takes_ties=blow.wins_ties)
        return bool(move and move.acts and ahead and self._seeming_damage(blow).total)

    def wounding(self) -> list[Blow]:
        """The blows that do damage, as far as the table is told."""
        return [blow for blow in self.struck if self._seeming_damage(blow).total]

    def hits(self) -> list[Hit]:
        """The damage, as the table is told it."""
        return [
            Hit(attacker=blow.attacker, target=blow.target, damage=points)
            for blow in self.struck
            if (points := self._seeming_damage(blow).total)
        ]

    def dealt_by(self, character: str) -> int:
        return sum(self._seeming_damage(blow).total for blow in self.struck if blow.attacker == character)

    def taken_by(self, character: str) -> int:
        return sum(self._seeming_damage(blow).total for blow in self.struck if blow.target == character)

    def felt_by(self, character: str) -> int:
        """What they really take, which for a demon in human form is not what the table is told."""
        suffered = [blow for blow in self.struck if blow.target == character]
        return sum(blow.damage(self._successes, self._table.options).total for blow in suffered)

    def deal(self, victors_over: Callable[[Table[Options], Character], list[str]]) -> None:
        """All the damage lands at once, so that a fighter who falls has still struck."""
        table = self._table
        for blow in self.stopping:
            attacker, target = table.get(blow.attacker, Character), table.get(blow.target, Character)
            table.say(PREVENTS(name=attacker, target=target))
            interrupt_casting(table, target)
        for blow in self.struck:
            _tell_blow(table, blow, self._seeming_damage(blow))
        for victim in table.find_all((blow.target for blow in self.struck), Character):
            points = self.felt_by(victim.id)
            if victim.disguised and points != self.taken_by(victim.id):
                table.say(REALLY(name=victim, points=points), to=victim.readers())
            inflict(table, victim, points, victors=victors_over(table, victim))


def _tell_blow(table: Table[Options], blow: Blow, damage: Sum) -> None:
    attacker, target = table.get(blow.attacker, Character), table.get(blow.target, Character)
    if not damage.total:
        table.say(MISSES(name=attacker, target=target))
        return
    table.say(HITS(name=attacker, target=target, points=damage.total))
    if len(damage.terms) > 1:
        table.say(DAMAGE_TERMS(terms=damage), to=attacker.readers() & target.known_to())
