"""Who sees the event that an action is writing."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from pydantic import BaseModel

from systems.resolver.pieces.sheets import Sheet
from systems.resolver.values.audience import EVERYONE, GM, Audience, Person
from systems.resolver.values.fields import Model, shapes


class Disclosure(NamedTuple):
    """An event's audience, params and result, as the log stores them."""

    audience: Audience
    params: dict[str, Any]
    result: dict[str, Any]


class Secrecy:
    """Starts from who knows of and may read the pieces that the action names. A rule changes it by these methods.

    Lines and dice have audiences of their own, within the event's: see `Table.say` and `Table.roll_all`.
    """

    def __init__(
        self,
        author: Person,
        *,
        named: Iterable[str] = (),
        audience: Audience = EVERYONE,
        params_audience: Audience = EVERYONE,
        result_audience: Audience = EVERYONE,
        asked_for: bool = False,
    ) -> None:
        self.asked_for = asked_for
        """The action was made secret on purpose, rather than by naming a hidden piece."""
        self._author, self._named = Audience.of(author.id), list(named)
        self._audience, self._params_audience, self._result_audience = audience, params_audience, result_audience
        self._sealed_to: Audience | None = None

    @property
    def named(self) -> list[str]:
        """The ids of the pieces that the action is about."""
        return self._named

    @property
    def audience(self) -> Audience:
        """Who sees the event, as it stands."""
        return self._audience

    @property
    def result_audience(self) -> Audience:
        """Who among them also sees the result's fields that are not `public`."""
        return self._result_audience

    @property
    def sealed_to(self) -> Audience | None:
        """Who alone sees the params and the result, if they are sealed."""
        return self._sealed_to

    def show_to(self, audience: Audience) -> None:
        """Shows the event to exactly these people, whatever its audience was."""
        self._audience = audience

    def narrow_to(self, audience: Audience) -> None:
        """Keeps the event from everyone outside `audience`, but for its author."""
        self._audience = self._audience & audience | self._author

    def show_result_to(self, audience: Audience) -> None:
        """Shows the whole result to exactly these people. The others get its `public` fields."""
        self._result_audience = audience

    def narrow_result_to(self, audience: Audience) -> None:
        """Leaves everyone outside `audience` with only the result's `public` fields."""
        self._result_audience &= audience

    def seal(self, to: Audience | None) -> None:
        """Shows the params and result, `public` or not, only to the author and `to`, which may leave out the GM."""
        self._sealed_to = to

    def treat_as_edit(self, changes_audience: Audience) -> None:
        """An edit is only for those who see its changes. What was sent, which may hold more, is not even for them."""
        self._audience = self._audience & changes_audience | GM | self._author
        self._params_audience, self._result_audience = GM, GM | self._author

    def disclose(self, params: Model | None, result: Model | None, named: Sequence[Sheet]) -> Disclosure:
        """Splits params and result into what the whole audience sees and what only some do. `named` are as they end."""
        params, result = params or Model(), result or Model()
        if self._sealed_to is not None:
            insiders = self._sealed_to | self._author
            return Disclosure(
                self._audience, _split(params, {}, insiders) | {"pieces": []}, _split(result, {}, insiders)
            )
        onlookers = Audience(self._audience.keys - self._author.keys)
        unknown = {sheet.id for sheet in named if sheet.known_to() & onlookers != onlookers}
        known = [piece for piece in self._named if piece not in unknown]
        return Disclosure(
            self._audience,
            _split(params, _public(params, unknown), self._params_audience | self._author) | {"pieces": known},
            _split(result, _public(result, unknown), self._result_audience),
        )


def _split(values: Model, public: dict[str, Any], audience: Audience) -> dict[str, Any]:
    return {"all": values.model_dump(mode="json"), "public": public, "audience": audience.stored()}


def _public(values: BaseModel, unknown: Collection[str]) -> dict[str, Any]:
    """The fields declared `public`, less the ids of pieces of which some of the audience do not know."""
    declared = shapes(type(values))
    shown = values.model_dump(mode="json", include={name for name, shape in declared.items() if shape.about.public})
    for name, value in shown.items():
        if declared[name].about.refers_to and isinstance(value, list | dict):
            # Of a mapping by piece, only who is in it is public, not what is said of each.
            shown[name] = [piece for piece in value if piece not in unknown]
    inner = {name: getattr(values, name) for name in declared if name not in shown}
    return shown | {name: _public(value, unknown) for name, value in inner.items() if isinstance(value, BaseModel)}
