"""The names in the games that a table can start from."""

from collections.abc import Iterator

from systems.homebrew.content.demo import cast, old_port
from systems.homebrew.content.mechanics import STARTERS
from systems.homebrew.content.vocabulary import HEALTH, LUCK
from systems.homebrew.rules.renaming import LISTS, Row
from systems.homebrew.system import resolver
from systems.resolver import Text


def _names_in(row: Row) -> Iterator[Text]:
    yield from (row[key] for key in ("title", "notes", "name", "group") if key in row)
    for inner in (each for key in (*LISTS, "spends") for each in row.get(key, [])):
        yield from _names_in(inner)


def _games() -> Iterator[Text]:
    for build in (old_port, *(starter.build for starter in STARTERS.values())):
        yield from _names_in(build())


resolver.stock(HEALTH, LUCK, cast, _games)
