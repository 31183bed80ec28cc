"""Derived values that only the formulas of house rules name, and that the API leaves out."""

from typing import Annotated, TypeAlias

from pydantic import Field

ForFormulas: TypeAlias = Annotated[int, Field(exclude=True)]
