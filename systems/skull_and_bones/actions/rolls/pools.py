"""Before the throw: the dice of a pool, and the Animus that buys more of them."""

from collections.abc import Collection

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import Invalid, Line, Message, Refused, RollType, Sum, Table, View
from systems.skull_and_bones.actions.params import Pool
from systems.skull_and_bones.actions.requirements import require_animus, require_row
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.rolls.pools import bought_dice, pool_dice, spending_limit, with_modifiers
from systems.skull_and_bones.rules.terms import Term
from systems.skull_and_bones.rules.traits import Attribute, Colour
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Spending

POOL = Message("skull_and_bones.pool", _("{name} rolls {pool}."), place="working")
BUYS = Message(
    "skull_and_bones.declares",
    lambda n: ngettext("{name} buys {points} extra die.", "{name} buys {points} extra dice.", n),
    counts="points",
    place="working",
)
BUYS_NONE = Message("skull_and_bones.buys_none", _("{name} buys no dice."), place="working")


def spendable_animus(character: Character, attribute: Attribute, colour: Colour) -> int:
    """The most that the character can spend on dice for this attribute now."""
    return min(spending_limit(character.moral_trait(attribute, colour)), character.animus(colour))


def vice_would_help(character: Character, attribute: Attribute) -> bool:
    """Whether this attribute is so wounded that its vice would give more dice."""
    return character.dice_of(attribute, use_vice=True).total > character.dice_of(attribute).total


def can_add_dice(character: Character, attribute: Attribute) -> bool:
    """Whether there is anything to declare before rolling this attribute."""
    return vice_would_help(character, attribute) or any(spendable_animus(character, attribute, each) for each in Colour)


def purchase_line(character: Character, spending: Spending) -> Line:
    """Says how many dice were bought, which the other side is entitled to know, but not their colour."""
    dice = bought_dice(spending.animus, character.house_rules)
    return BUYS(name=character, points=dice) if spending.animus else BUYS_NONE(name=character)


def checked_dice(character: Character, pool: Pool) -> Sum:
    """The dice of a pool. Refuses what the character cannot roll, but pays nothing yet."""
    traits = character.dice_of(pool.attribute, use_vice=pool.use_vice)
    if pool.talent:
        talent = require_row(character, character.talents, pool.talent, "talent")
        traits = traits.plus(talent.rating, talent.name)
    if pool.white and pool.black:
        raise Invalid(gettext("Buy dice with white Animus or with black, not with both."), field="black")
    for colour, points in ((Colour.WHITE, pool.white), (Colour.BLACK, pool.black)):
        if points > (most := spending_limit(character.moral_trait(pool.attribute, colour))):
            message = gettext("This attribute's virtue or vice lets you spend {most} Animus at most.")
            raise Refused(message.format(most=most), field=colour.value)
        require_animus(character, colour, points, colour.value)
    return pool_dice(
        traits, character.house_rules, white=pool.white, black=pool.black, stealth=pool.stealth, masked=character.masked
    )


def modified_dice(
    view: View[Options], roll: RollType, pool: Pool, dice: Sum, ticked: Collection[str] | None = None
) -> Sum:
    """The `dice` of a pool, with the table's own modifiers. With no `ticked`, the optional ones are the request's."""
    modifiers = roll.modifiers(view, view.get(pool.actor, Character), traits=pool.traits, ticked=ticked)
    return with_modifiers(dice, modifiers, view.options)


def within_means(character: Character, pool: Pool) -> Pool:
    """The same pool, less whatever the character has lost since it was declared."""
    talent = character.usable_talent(pool.talent)
    return pool.model_copy(
        update={
            "talent": talent.name if talent else None,
            "white": min(pool.white, spendable_animus(character, pool.attribute, Colour.WHITE)),
            "black": min(pool.black, spendable_animus(character, pool.attribute, Colour.BLACK)),
        }
    )


def pay_for(
    table: Table[Options],
    roll: RollType,
    pool: Pool,
    extra: int = 0,
    label: Term = Term.POWER,
    *,
    ticked: Collection[str] | None = None,
) -> int:
    """Spends a pool's Animus, and returns how many dice to throw, with the `extra` of a power or a manoeuvre."""
    character = table.get(pool.actor, Character)
    dice = modified_dice(table, roll, pool, checked_dice(character, pool).plus(extra, label), ticked)
    character.spend(Colour.WHITE, pool.white)
    character.spend(Colour.BLACK, pool.black)
    if len(dice.terms) > 1 or dice.total != character.attributes[pool.attribute].left:
        table.say(POOL(name=character, pool=dice), to=character.readers())
    return dice.total
