"""The GM's dialog for giving Dream points back."""

from systems.arcane.actions.dream_points.restoring import RestoreDreamParams
from systems.arcane.pages.fatigue import POINTS
from systems.resolver import hint

hint(RestoreDreamParams, "points", chips=POINTS)
