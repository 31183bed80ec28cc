"""Improving a throw: what its roller and helpers could still do, and doing it."""

from fractions import Fraction

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import Face, Message, Refused, Table
from systems.skull_and_bones.actions.rolls.throws import Helper, Reroller, Throw
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.rolls.helping import HELPER_DICE, helper_rerolled_places, may_activate_for_another
from systems.skull_and_bones.rules.rolls.odds import average_gain, best_faces
from systems.skull_and_bones.rules.rolls.rerolls import (
    ActivationObstacle,
    activation_cost,
    activation_obstacle,
    rerolled_places,
)
from systems.skull_and_bones.rules.rolls.successes import SIDES, count_successes, marked_face
from systems.skull_and_bones.rules.traits import Colour, MoralTrait
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.rows import Talent

ACTIVATES = Message("skull_and_bones.activates", _("{name} activates {trait} {rating} ({cost})."), place="working")
REROLLS = Message("skull_and_bones.rerolls", _("{name} rerolls {dice}."), place="working", rerolls=True)
LENDS = Message("skull_and_bones.lends", _("{name} lends a die: {die}."), place="working")
FREE = Message("skull_and_bones.free", _("free"))
PRICE = Message("skull_and_bones.one_point", _("{points} {colour}"), formerly={"points": 1})


def why_not_activate(character: Character, who: Reroller, trait: MoralTrait) -> str | None:
    """The words of the refusal, if the rules forbid this activation."""
    animus = character.animus(trait.colour)
    match activation_obstacle(trait, who.used, character.house_rules, black_spent=who.gone_black, animus=animus):
        case ActivationObstacle.ALREADY_USED:
            return gettext("Each virtue and vice works once on a roll.")
        case ActivationObstacle.BLACK_SPENT:
            return gettext("Once black Animus is spent, only vices can be activated.")
        case ActivationObstacle.NO_ANIMUS:
            return gettext("{name} does not have that much Animus.").format(name=character.name)
        case None:
            return None


def places_to_reroll(throw: Throw, who: Reroller, trait: MoralTrait, options: Options) -> list[int]:
    if who is throw:
        return rerolled_places(throw.faces, trait.rating)
    return helper_rerolled_places(throw.faces, trait.rating, options)


def open_activations(table: Table[Options], throw: Throw, who: Reroller) -> list[MoralTrait]:
    """The virtues and vices with which `who` could reroll something now, the strongest first."""
    character = table.find(who.actor, Character)
    if character is None or who.stood or throw.lost or not (who is throw or may_activate_for_another(character.nature)):
        return []
    useful = (trait for trait in character.moral_traits() if places_to_reroll(throw, who, trait, table.options))
    return [trait for trait in useful if not why_not_activate(character, who, trait)]


def talents_to_lend(table: Table[Options], throw: Throw, helper: Helper) -> list[Talent]:
    character = table.find(helper.actor, Character)
    if character is None or helper.stood or helper.lent or throw.lost:
        return []
    return [talent for talent in character.talents if character.can_use(talent)]


def volunteers(table: Table[Options], throw: Throw) -> list[Character]:
    """Those whose offer of help the roller could accept now."""
    return [] if throw.stood else [each for each in table.find_all(throw.offers, Character) if each.can_help]


def best_case(table: Table[Options], throw: Throw) -> int:
    """The successes that a throw cannot exceed, whatever is still tried."""
    if throw.lost:
        return 0
    strongest = max((trait.rating for trait in open_activations(table, throw, throw)), default=0)
    helpers = [*throw.helpers, *(Helper(actor=each.id) for each in volunteers(table, throw))]
    helping = [trait.rating for helper in helpers for trait in reversed(open_activations(table, throw, helper))]
    lenders = sum(bool(talents_to_lend(table, throw, helper)) for helper in helpers)
    return count_successes(best_faces(throw.faces, strongest, helping, lenders, table.options), throw.scale)


def reroll_with(table: Table[Options], throw: Throw, who: Reroller, trait: MoralTrait) -> None:
    """Activates a virtue or a vice: refuses it, or pays for it and throws the dice again."""
    character, places = table.get(who.actor, Character), places_to_reroll(throw, who, trait, table.options)
    if who is not throw and not may_activate_for_another(character.nature):
        raise Refused(gettext("Only a Docteur can help without a useful talent."), field="trait")
    if reason := why_not_activate(character, who, trait):
        raise Refused(reason, field="trait")
    if not places:
        raise Refused(gettext("That would reroll no die."), field="trait")
    _pay_for_activation(table, throw, who, trait)
    audience = throw.seen_by(table)
    table.say(REROLLS(name=character, dice=[Face(SIDES, throw.faces[place], "spent") for place in places]), to=audience)
    for place, face in zip(places, table.roll_all([SIDES] * len(places), by=character, to=audience), strict=True):
        throw.faces[place] = face
    throw.coloured &= 0 not in places  # the jam die is read on the first throw only
    throw.tell(table)


def _pay_for_activation(table: Table[Options], throw: Throw, who: Reroller, trait: MoralTrait) -> None:
    character, cost = table.get(who.actor, Character), activation_cost(len(who.used), table.options)
    price = PRICE(points=cost, colour=trait.colour) if cost else FREE()
    table.say(ACTIVATES(name=character, trait=trait.name, rating=trait.rating, cost=price), to=character.readers())
    character.spend(trait.colour, cost)
    who.used.append(trait.name.value)
    if cost and trait.colour is Colour.BLACK:
        who.gone_black = True
    if who is throw:
        throw.animus += cost


def add_helpers_die(table: Table[Options], throw: Throw, helper: Helper) -> None:
    character = table.get(helper.actor, Character)
    helper.lent = True
    label = gettext("Lent to {name}").format(name=table.get(throw.actor, Character).name)
    dice = table.options[HELPER_DICE]
    for face in table.roll_all([SIDES] * dice, by=character, labels=[label] * dice):
        throw.faces.append(face)
        table.say(LENDS(name=character, die=marked_face(face, throw.scale)))
    throw.tell(table)


def take_what_is_free(table: Table[Options], throw: Throw, who: Reroller) -> None:
    """What an NPC does by itself: it lends its die, and takes its free activations, the best first."""

    def gain(trait: MoralTrait) -> Fraction:
        places = places_to_reroll(throw, who, trait, table.options)
        return average_gain((throw.faces[place] for place in places), throw.scale)

    if isinstance(who, Helper) and talents_to_lend(table, throw, who):
        add_helpers_die(table, throw, who)
    while not activation_cost(len(who.used), table.options):
        best = max(open_activations(table, throw, who), key=gain, default=None)
        if best is None or gain(best) <= 0:
            return
        reroll_with(table, throw, who, best)
