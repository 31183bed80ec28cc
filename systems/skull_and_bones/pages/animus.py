"""The dialog that awards Animus."""

from systems.resolver import hint
from systems.skull_and_bones.actions.animus import AwardParams
from systems.skull_and_bones.pages.choices import ONE_TO_THREE
from systems.skull_and_bones.pages.targets import living_party

hint(AwardParams, "targets", suggest=living_party)
hint(AwardParams, "points", chips=ONE_TO_THREE)
