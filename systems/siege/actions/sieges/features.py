"""Rolling, choosing and removing the features of a fortress."""

from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import EVERYONE, Face, Invalid, Message, Model, Refused, ShortText, Table, Who, field, place_of
from systems.siege.actions.occasions import FEATURES_ROLL
from systems.siege.actions.sieges.discretion import Settled, fire_triggers
from systems.siege.actions.sieges.params import SiegeParams
from systems.siege.options import Options
from systems.siege.rules.sieges.bombardment import MOST_RESISTANCE
from systems.siege.rules.sieges.features import FEATURE_DIE, THEMES, Aspect, Theme, changed_by_feature
from systems.siege.rules.sieges.fortress import MOST_FEATURES, food_for
from systems.siege.rules.sieges.state import Side
from systems.siege.sheets.sieges.figures import Figure
from systems.siege.sheets.sieges.rows import Feature, Overflow
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.system import resolver

FEATURE_ROLLED = Message("siege.feature_rolled", _("The fortress has a feature, {dice}: {theme}"), place="told")


class RollFeaturesResult(Model):
    themes: list[Theme]


@resolver.action(_("Roll the features"), id="roll_features", who=Who.GM, rolls=True)
def roll_features(table: Table[Options], params: SiegeParams) -> RollFeaturesResult:
    """Roll a d10 for each feature that the fortress still lacks. A repeated theme stands, and is twice as marked."""
    siege = table.get(params.siege, Siege)
    missing = siege.usual_features - len(siege.features)
    if missing <= 0:
        raise Refused(gettext("This fortress has all its features."))
    table.secrecy.narrow_to(siege.sees(Side.DEFENDERS, Figure.FEATURES))
    faces = table.roll_all([FEATURE_DIE] * missing, called=siege.name)
    for face in faces:
        siege.features.append(Feature(theme=THEMES[face]))
        table.say(FEATURE_ROLLED(dice=Face(FEATURE_DIE, face), theme=THEMES[face]))
    for face in faces:
        fire_triggers(table, Settled(FEATURES_ROLL, siege, THEMES[face], face, EVERYONE))
    return RollFeaturesResult(themes=[THEMES[face] for face in faces])


class SetFeatureParams(SiegeParams):
    index: int | None = field(None, help=_("The feature to replace, from 0. Left out, one is added."), ge=0, le=99)
    theme: Theme = field(Theme.WALLS, pgettext_lazy("siege", "Theme"))
    detail: ShortText = field("", pgettext_lazy("siege", "Detail"))
    affects: Aspect | None = field(None, _("What it modifies"), none=_("Nothing"))
    modifier: int = field(0, pgettext_lazy("siege", "Modifier"), ge=-30, le=30)


@resolver.action(_("Set a feature"), id="set_feature", who=Who.GM, by_hand=True)
def set_feature(table: Table[Options], params: SetFeatureParams) -> None:
    """Choose a feature, or detail one. A modifier to the walls, the town or the stores is applied at once."""
    siege = table.get(params.siege, Siege)
    if params.modifier and not params.affects:
        raise Invalid(gettext("Choose what the modifier applies to."), field="affects")
    features = list(siege.features)
    feature = Feature(**params.model_dump(include=set(Feature.model_fields)))
    if params.index is None:
        features.append(feature)
    else:
        features[_existing(siege, params.index)] = feature
    if len(features) > MOST_FEATURES:
        raise Refused(gettext("This fortress has all its features."))
    _replace_features(siege, features)


class DropFeatureParams(SiegeParams):
    index: int = field(..., help=_("The feature's place in the list, from 0."), ge=0, le=99)
    seen: dict[str, Any] = field(dict, help=_("The row as the caller saw it. It is then found wherever it is by now."))


@resolver.action(_("Remove a feature"), id="drop_feature", who=Who.GM, by_hand=True)
def drop_feature(table: Table[Options], params: DropFeatureParams) -> None:
    """Remove a feature, and take back its modifier."""
    siege = table.get(params.siege, Siege)
    index = _existing(siege, place_of(siege.features, params.index, params.seen))
    _replace_features(siege, siege.features[:index] + siege.features[index + 1 :])


def _existing(siege: Siege, index: int) -> int:
    if index >= len(siege.features):
        raise Invalid(gettext("The fortress has no such feature."), field="index")
    return index


def _replace_features(siege: Siege, features: list[Feature]) -> None:
    """The walls, the town and the stores gain or lose the difference that this makes to their modifiers."""
    before = {aspect: siege.modifier(aspect) for aspect in Aspect}
    siege.features = features
    gained = {aspect: siege.modifier(aspect) - before[aspect] for aspect in Aspect}
    food, over = food_for(siege.fortress, gained[Aspect.STORES], siege.house_rules), siege.overflow
    walls, over_walls = changed_by_feature(siege.walls, gained[Aspect.WALLS], over.walls, MOST_RESISTANCE)
    town, over_town = changed_by_feature(siege.town, gained[Aspect.TOWN], over.town, MOST_RESISTANCE)
    stores, over_stores = changed_by_feature(siege.defenders.supplies, food, over.stores, siege.capacity)
    siege.walls, siege.town, siege.defenders.supplies = int(walls), int(town), stores
    siege.overflow = Overflow(walls=int(over_walls), town=int(over_town), stores=over_stores)
