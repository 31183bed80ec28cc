"""What a part's template is given. Each value is read only if the template uses it, and only then does it count."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from django.template.loader import get_template

from campaigns.drawing.canvas import Part
from campaigns.drawing.snapshots import Snapshot
from campaigns.secrecy.pieces import SeenPiece, see_piece, see_pieces
from systems.resolver import Person, Tracker, Waiting, registry

T = TypeVar("T")


class Lazy(Mapping[str, T]):
    def __init__(self, keys: Callable[[], Sequence[str]], value: Callable[[str], T]) -> None:
        self._keys, self._value = keys, cache(value)

    def __getitem__(self, key: str) -> T:
        return self._value(key)

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys())

    def __len__(self) -> int:
        return len(self._keys())


def render(part: Part, template: str, **values: Any) -> str:
    store, reader = part.store, part.reader
    shared = {
        "member": part.member,
        "campaign": store.campaign,
        "store": store,
        "systems": cache(lambda: [system_pieces(part, system) for system in store.systems()[1:]]),
        "pieces": cache(lambda: [each for each in see_pieces(store, reader) if not issubclass(each.model, Waiting)]),
        "mine": cache(lambda: [see_piece(store, key, reader) for key, _name in store.ask(played_by, reader)]),
        "names": Lazy(lambda: [person.id for person in store.people()], lambda key: store.ask(_name_of, key)),
    }
    return _template(template).render(shared | values)


_template = cache(get_template)


def system_pieces(part: Part, system: str) -> Mapping[str, Any]:
    """For a system's own templates: `system.tokens` is its single piece of that kind, `system.all.unit` a list."""
    resolver = registry.games()[system]
    kinds = {key.partition(".")[2]: kind for key, kind in resolver.kinds.items()}

    def of_kind(name: str) -> list[SeenPiece]:
        kind = kinds[name]
        found = [] if issubclass(kind, Waiting) else see_pieces(part.store, part.reader, kind)
        return [piece for piece in found if piece.model is kind]

    by_kind = Lazy(lambda: list(kinds), of_kind)
    fixed = {"id": system, "name": resolver.name, "all": by_kind}
    trackers = [name for name, kind in kinds.items() if resolver.fight_actions and issubclass(kind, Tracker)]

    def value(name: str) -> Any:
        if name in fixed:
            return fixed[name]
        if name == "fight":
            return next((piece for each in [*trackers, name] for piece in by_kind.get(each, ())), None)
        if kinds[name].single and by_kind[name]:
            return by_kind[name][0]
        raise KeyError(name)

    return Lazy(lambda: [*fixed, "fight"], value)


def played_by(snapshot: Snapshot, reader: Person) -> tuple[tuple[str, str], ...]:
    """The id and name of each of their characters."""
    own = (each for each in snapshot.pieces.listed if each.owner == reader.id)
    return tuple((each.id, each.name) for each in own if each.is_character and reader in each.known_to)


def _name_of(snapshot: Snapshot, member: str) -> str | None:
    return next((person.name for person in snapshot.people if person.id == member), None)
