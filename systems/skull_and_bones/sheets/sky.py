"""Whether it is night, which matters to demons."""

from django.utils.translation import pgettext_lazy

from systems.resolver import EVERYONE, Audience, Sheet
from systems.skull_and_bones.system import resolver


@resolver.kind("sky", pgettext_lazy("skull_and_bones", "Sky"))
class Sky(Sheet):
    single = True
    rules_only = True

    night: bool = False

    def readers(self) -> Audience:
        return EVERYONE
