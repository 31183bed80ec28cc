"""The ways to say no. Whatever raises one of these changes nothing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import islice

from django.utils.translation import gettext as _

from systems.resolver.values.words import Text

MAX_FAULTS, LONGEST_PATH = 50, 200
"""What one refusal lists, so that it stays short whatever was sent."""


class Problem(Exception):
    """A refusal with a stable `code`, a `detail` for the reader, and messages by field."""

    status = 400
    code = "malformed"

    def __init__(self, detail: Text, *, field: str | None = None, code: str | None = None) -> None:
        super().__init__(str(detail))
        self.detail = str(detail)
        self.code = code or self.code
        self.errors: dict[str, list[str]] = {field: [self.detail]} if field else {}


class Forbidden(Problem):
    """Not the caller's to do."""

    status, code = 403, "forbidden"


class Missing(Problem):
    """Not there, or not for the caller to see: the two must look the same."""

    status, code = 404, "not_found"

    def __init__(self, detail: Text = "", *, field: str | None = None) -> None:
        super().__init__(detail or _("This does not exist, or no longer does."), field=field)


class Refused(Problem):
    """The rules do not allow it now."""

    status, code = 409, "refused"


class Stale(Problem):
    """The table is no longer as the caller last saw it."""

    status, code = 412, "stale"


class TooLarge(Problem):
    status, code = 413, "too_large"


class Invalid(Problem):
    """A value that could never be right."""

    status, code = 422, "invalid"

    @classmethod
    def of(cls, errors: Mapping[str, list[str]]) -> Invalid:
        listed = {path[:LONGEST_PATH]: texts for path, texts in islice(errors.items(), MAX_FAULTS)}
        faults = [f"{path}: {texts[0]}" if path else texts[0] for path, texts in listed.items()]
        problem = cls(" ".join(faults + ["…"] * (len(errors) > MAX_FAULTS)))
        problem.errors = listed
        return problem

    def under(self, prefix: str) -> Invalid:
        """The same faults, for a value that is one field of a larger one."""
        errors = self.errors or {"": [self.detail]}
        return Invalid.of({f"{prefix}.{path}".rstrip("."): texts for path, texts in errors.items()})


class DiceNeeded(Invalid):
    """The typed faces ran out, or were read off other dice. `wanted` holds the sides of the next dice.

    `roller` says whose they are, `labels` which each is, and `kept` how many of the faces already typed still stand.
    """

    code = "dice_needed"

    def __init__(self, wanted: list[int], roller: str = "", labels: Sequence[str] = (), kept: int = 0) -> None:
        dice = ", ".join(f"d{sides}" for sides in wanted)
        super().__init__(_("Roll and type in: {dice}.").format(dice=dice), field="dice")
        self.wanted, self.roller, self.labels, self.kept = wanted, roller, list(labels) or [""] * len(wanted), kept


class Unconfirmed(Problem):
    """Going on would do something that the caller should first be told of. `questions` holds each, by its key."""

    status, code = 409, "unconfirmed"

    def __init__(self, questions: Mapping[str, str]) -> None:
        super().__init__(" ".join(questions.values()))
        self.questions = dict(questions)


class TooMany(Problem):
    """Worth trying again in a moment."""

    status, code = 429, "throttled"
