"""Assets and complications. Each is rated by its steps, and costs a point for the usual number of them."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.content.making.dice import Group
from systems.cortex.content.making.suggestions import ASSETS, COMPLICATIONS, Streak, streak_named
from systems.cortex.rules.book import MOST_STEPS
from systems.cortex.rules.dice import signed
from systems.cortex.rules.skills import label_of
from systems.cortex.rules.traits import USUAL_QUIRK_STEPS
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.rows import Quirk
from systems.resolver import Option, Rating, Text, find_named


class Quirks(Group):
    """Its key is also its field of the sheet."""

    suggested: Mapping[Streak, Text]
    sign: int

    def _rows(self, sheet: Character) -> list[Quirk]:
        rows: list[Quirk] = getattr(sheet, self.key)
        return rows

    def _row(self, sheet: Character, key: str) -> Quirk | None:
        rows, streak = self._rows(sheet), streak_named(key)
        return find_named(rows, key) or next((row for row in rows if streak and streak_named(row.name) is streak), None)

    def listed(self, sheet: Character) -> Sequence[Rating]:
        shown = [self._row(sheet, each) for each in self.suggested]
        return [
            *(Rating(each, each.label, applies) for each, applies in self.suggested.items()),
            *(Rating(row.name, row.name, row.applies) for row in self._rows(sheet) if row not in shown),
        ]

    def scale(self, sheet: Character, key: str) -> Sequence[Option]:
        usual = sheet.house_rules[USUAL_QUIRK_STEPS] or 1
        steps = range(usual, min(2 * usual, MOST_STEPS) + 1, usual)
        return [Option(0, "—"), *(Option(each, signed(self.sign * each)) for each in steps)]

    def value(self, sheet: Character, key: str) -> int:
        row = self._row(sheet, key)
        return row.steps if row else 0

    def put(self, sheet: Character, key: str, value: int) -> None:
        row = self._row(sheet, key)
        if row and value:
            row.steps = value
        elif row:
            self._rows(sheet).remove(row)
        else:
            applies = next((line for each, line in self.suggested.items() if each == key), "")
            self._rows(sheet).append(Quirk(name=str(label_of(key)), steps=value, applies=str(applies)))


class Assets(Quirks):
    key = "assets"
    label = pgettext_lazy("cortex", "Assets")
    new_label = _("An asset of your own")
    suggested = ASSETS
    sign = 1


class Complications(Quirks):
    key = "complications"
    label = pgettext_lazy("cortex", "Complications")
    new_label = _("A complication of your own")
    suggested = COMPLICATIONS
    sign = -1
