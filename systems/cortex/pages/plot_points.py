"""The dialogs that give plot points, or spend them on a roll or on the story."""

from systems.cortex.actions.plot_points.awards import AwardParams, crew
from systems.cortex.actions.plot_points.boosts import BoostParams
from systems.cortex.actions.plot_points.story import EditStoryParams
from systems.cortex.content.wording import boost_text, story_costs_text
from systems.cortex.pages.drafts import helped_by, point_choices
from systems.resolver import hint, number_chips

hint(AwardParams, "characters", suggest=lambda view, draft: crew(view))
hint(AwardParams, "points", chips=number_chips(1, 2, 3, 4))
hint(BoostParams, "points", choices=point_choices, reworded=helped_by(boost_text))
hint(EditStoryParams, "points", choices=point_choices, reworded=helped_by(story_costs_text))
