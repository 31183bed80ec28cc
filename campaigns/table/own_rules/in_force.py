"""The table's own rules, as the resolver asks for them."""

from typing import Any


class OwnRules:
    def __init__(self, store: Any) -> None:
        self._store = store

    def modifiers(self, view: Any, occurrence: Any, ticked: Any) -> list[Any]:
        return []

    def fire(self, table: Any) -> None:
        table.occurrences.clear()
