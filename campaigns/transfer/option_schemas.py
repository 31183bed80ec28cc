"""Says, in a file, which schema each system's house rules follow."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import Field

from campaigns.table.house_rules import options_schema
from systems.resolver import Invalid

OptionSchemas = dict[str, Annotated[int, Field(ge=1)]]


def schemas_entry(systems: Iterable[str]) -> dict[str, Any]:
    """The file's `option_schemas`. A first schema goes without saying."""
    later = {system: schema for system in systems if (schema := options_schema(system)) > 1}
    return {"option_schemas": later} if later else {}


def schema_in(schemas: Mapping[str, int], system: str) -> int:
    """Refuses one that this Tablée does not have yet."""
    if schemas.get(system, 1) > options_schema(system):
        raise Invalid(_("This file comes from a newer Tablée."), field=f"option_schemas.{system}")
    return schemas.get(system, 1)
