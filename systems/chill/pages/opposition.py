"""The dialogs of a simultaneous action, and of the answer to one or to an attack."""

from functools import partial

from systems.chill.actions.opposition.contests import DefendParams
from systems.chill.actions.opposition.simultaneous import OpposedParams
from systems.chill.pages.targets import likeliest_foe
from systems.chill.pages.traits import trait_choices
from systems.resolver import hint

hint(OpposedParams, "trait", choices=trait_choices)
hint(OpposedParams, "opponent", suggest=likeliest_foe)
hint(OpposedParams, "opponent_trait", choices=partial(trait_choices, whose="opponent"))
hint(DefendParams, "trait", choices=trait_choices)
