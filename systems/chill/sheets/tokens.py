"""The pool of tokens: one piece for the whole campaign, which everyone sees."""

from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.tokens import STARTING_POOL, Pool, Side
from systems.chill.system import resolver
from systems.resolver import EVERYONE, Audience, Sheet, View, field

MAX_TOKENS = 99


@resolver.kind("tokens", _("Tokens"))
class Tokens(Sheet):
    single = True

    light: int = field(STARTING_POOL.light, Side.LIGHT.label, ge=0, le=MAX_TOKENS)
    dark: int = field(STARTING_POOL.dark, Side.DARK.label, ge=0, le=MAX_TOKENS)

    @property
    def pool(self) -> Pool:
        return Pool(self.light, self.dark)

    def showing(self, side: Side) -> int:
        return self.pool.showing(side)

    def turn(self, side: Side) -> None:
        """Turns over one token that shows this side. There must be one."""
        self.light, self.dark = (min(MAX_TOKENS, count) for count in self.pool.turned(side))

    def readers(self) -> Audience:
        return EVERYONE


def tokens_of(view: View[Options]) -> Tokens:
    """The campaign's tokens, or an empty pool if it has none."""
    return view.one(Tokens) or Tokens(light=0, dark=0)
