"""The system, to which every other module declares its part."""

from django.utils.translation import gettext_lazy as _

from systems.cortex.options import Options
from systems.cortex.rules.book import book
from systems.resolver import Resolver

resolver = Resolver(
    "cortex",
    name=_("Cortex (Serenity)"),
    pitch=_("Gunfights on the edge of space, with dice that grow by steps and plot points that bend the story."),
    credit=_("Unofficial. Serenity and its Cortex system were published by Margaret Weis Productions."),
    options=Options,
    book=book,
)
