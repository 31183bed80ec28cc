"""What every waiting roll shares: whose turn it is to activate, what is offered, and when nothing can change."""

from __future__ import annotations

from collections.abc import Mapping

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    Choice,
    Decision,
    Forbidden,
    Id,
    Invalid,
    Line,
    Message,
    Model,
    Name,
    Refused,
    Table,
    Waiting,
    actor,
    field,
    piece,
)
from systems.skull_and_bones.character import Character, found
from systems.skull_and_bones.hands import SUCCESSES, Activator, Hand, Helper
from systems.skull_and_bones.successes import chance_after, drawn, percent
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import SIGNS, Leaning, Vice, Virtue

STANDS_AT = Message("skull_and_bones.stands_at", _("{name}: {dice} → {successes}\n{outlook} {question}"))
SHORT = Message("skull_and_bones.short", _("Not enough yet."))
FREE_REROLL = Message("skull_and_bones.free_reroll", _("Reroll to reach {goal}? The first is free: say why."))
PAID_REROLL = Message(
    "skull_and_bones.paid_reroll", _("Reroll to reach {goal}? It now costs 1 Animus, white ○ or black ◆.")
)
MAY_HELP = Message("skull_and_bones.may_help", _("{helper} may help {name}: {dice} → {successes}\n{question}"))
ACTIVATION = Message("skull_and_bones.activation", _("{sign} {trait} · {percent}%\n{dice}"))
LEND = Message("skull_and_bones.lend", _("Lend a die with {talent}"))
ACCEPT = Message("skull_and_bones.accept", _("Accept help from {name}"))


class Roll(Waiting):
    hands: list[Hand] = []
    """Where two are alike in nature, the earlier one declares first."""

    def stakes(self, table: Table[Options], hand: Hand, successes: Mapping[str, int]) -> object:
        """All that hangs on this hand, were the hands to end on these successes."""
        raise NotImplementedError

    def goal(self, table: Table[Options], hand: Hand) -> int:
        """The successes that its odds are given for. It ignores ties, which would give a hidden demon away."""
        raise NotImplementedError

    def outlook(self, table: Table[Options], hand: Hand) -> Line:
        """What would come of this hand if it stood."""
        return SHORT()

    def rivals(self, table: Table[Options], hand: Hand) -> list[Hand]:
        return []

    def advance(self, table: Table[Options]) -> None:
        """Moves on to the next stage, in a roll that has several."""

    def successes(self) -> dict[str, int]:
        return {hand.key: hand.successes for hand in self.hands}

    def could_matter(self, table: Table[Options], hand: Hand) -> bool:
        """Whether doing better could change anything, now or once its rivals have done better too."""
        best = hand.at_best(table)
        if best == hand.successes or table.find(hand.actor, Character) is None:
            return False
        now, ceilings = self.successes(), {rival.key: rival.at_best(table) for rival in self.rivals(table, hand)}
        for gain in range(max((ceilings[key] - now[key] for key in ceilings), default=0) + 1):
            then = now | {key: min(ceiling, now[key] + gain) for key, ceiling in ceilings.items()}
            if self.stakes(table, hand, then) != self.stakes(table, hand, then | {hand.key: best}):
                return True
        return False

    def in_turn(self, table: Table[Options]) -> list[Hand]:
        """Rivals take turns: a human before a Docteur, a Docteur before a demon. Other hands go in parallel."""
        live = [hand for hand in self.hands if self.could_matter(table, hand)]
        place = {
            hand.key: (len(hand.used), table.get(hand.actor, Character).seems.rank, index)
            for index, hand in enumerate(live)
        }
        return [
            hand
            for hand in live
            if all(place[hand.key] < place[rival.key] for rival in self.rivals(table, hand) if rival.key in place)
        ]

    def deciders(self, table: Table[Options]) -> dict[str, tuple[Hand, Activator]]:
        """Who may act on which hand now, by the key of their decision."""
        return {
            f"{hand.key}-{who.actor}": (hand, who)
            for hand in self.in_turn(table)
            for who in (hand, *hand.helpers)
            if not who.stood and table.find(who.actor, Character)
        }

    def decisions(self, table: Table[Options]) -> list[Decision]:
        return [self._decision(table, key, hand, who) for key, (hand, who) in self.deciders(table).items()]

    def _decision(self, table: Table[Options], key: str, hand: Hand, who: Activator) -> Decision:
        character, goal = table.get(who.actor, Character), max(self.goal(table, hand), hand.successes + 1)
        state = {
            "name": table.get(hand.actor, Character),
            "dice": hand.shown() or None,
            "successes": SUCCESSES(count=hand.successes),
            "question": (PAID_REROLL if who.used else FREE_REROLL)(goal=goal),
        }
        params = {"roll": self.id, "actor": who.actor, "hand": hand.key}
        choices = [
            Choice(_offer(hand, who, each, goal), "skull_and_bones.activate", params | {"trait": each.trait.value})
            for each in hand.activations(table, who)
        ]
        if isinstance(who, Helper):
            lending = [
                Choice(LEND(talent=each.name), "skull_and_bones.lend_die", params | {"talent": each.name})
                for each in hand.talents_to_lend(table, who)
            ]
            return Decision(
                key,
                character,
                MAY_HELP(helper=character, **state),
                [*lending, *choices],
                pgettext_lazy("skull_and_bones", "Leave it"),
            )
        choices += [
            Choice(ACCEPT(name=each), "skull_and_bones.accept_help", {"roll": self.id, "helper": each.id})
            for each in found(table, hand.offers)
        ]
        prompt = STANDS_AT(outlook=self.outlook(table, hand), **state)
        return Decision(key, character, prompt, choices, pgettext_lazy("skull_and_bones", "Stand"))

    def decline(self, table: Table[Options], decision: Decision) -> None:
        self.pass_up(table, decision)
        self.advance(table)

    def pass_up(self, table: Table[Options], decision: Decision) -> None:
        hand, who = self.deciders(table)[decision.key]
        if by_habit(table, decision):
            _take_what_is_free(table, hand, who)
        who.stood = True

    def proceed(self, table: Table[Options]) -> Model:
        self.advance(table)
        return super().proceed(table)


def by_habit(table: Table[Options], decision: Decision) -> bool:
    """Whether it is an NPC that answers by itself, rather than someone who declines."""
    return table.npcs_keep and not table.keep and not decision.essential and not (decision.by and decision.by.owner)


def _take_what_is_free(table: Table[Options], hand: Hand, who: Activator) -> None:
    if isinstance(who, Helper) and hand.talents_to_lend(table, who):
        hand.borrow(table, who)
        hand.tell(table)
    worthwhile = [each for each in hand.activations(table, who) if hand.gain(who, each) > 0]
    if worthwhile and not who.used:
        hand.activate(table, who, max(worthwhile, key=lambda each: hand.gain(who, each)))


def _offer(hand: Hand, who: Activator, leaning: Leaning, goal: int) -> Line:
    places = hand.rerolled_by(who, leaning)
    dice, odds = [drawn(hand.faces[place]) for place in places], chance_after(hand.faces, places, goal)
    return ACTIVATION(sign=SIGNS[leaning.colour], trait=leaning.trait, dice=dice, percent=percent(odds))


class OnHandParams(Model):
    roll: Id = piece(Roll, _("Roll"))
    actor: Id | None = actor(Character, _("Character"), None)
    hand: Name | None = field(None, help=_("Which of their pools, when a character has thrown several."))

    def open_to_caller(self, table: Table[Options]) -> list[tuple[Hand, Activator]]:
        deciders = [
            (hand, who)
            for hand, who in table.get(self.roll, Roll).deciders(table).values()
            if self.actor in (None, who.actor) and self.hand in (None, hand.key)
        ]
        if not deciders:
            raise Refused(gettext("That choice is not open on this roll."))
        if mine := [
            (hand, who) for hand, who in deciders if table.get(who.actor, Character).controlled_by(table.caller)
        ]:
            return mine
        raise Forbidden(gettext("That choice is someone else's."))


class ActivateParams(OnHandParams):
    trait: Name = field(..., _("Virtue or vice"))


@resolver.action(_("Activate a virtue or a vice"), id="activate")
def activate(table: Table[Options], params: ActivateParams) -> Model:
    """Reroll every die up to the trait's rating or, for a helper, one. The first is free; later ones cost 1 Animus."""
    roll, trait = table.get(params.roll, Roll), Virtue.named(params.trait) or Vice.named(params.trait)
    for hand, who in params.open_to_caller(table):
        if leaning := next((each for each in table.get(who.actor, Character).leanings() if each.trait is trait), None):
            hand.activate(table, who, leaning)
            for part in roll.hands:  # the parts of a split pool are one action
                if who is hand and part.key.partition("_")[0] == hand.key.partition("_")[0]:
                    part.gone_black |= hand.gone_black
            return roll.proceed(table)
    raise Invalid(gettext("There is no “{name}” on this sheet.").format(name=params.trait), field="trait")
