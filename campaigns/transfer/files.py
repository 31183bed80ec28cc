"""What the files that Tablée writes and reads share: JSON with a format and a version, and a name to be saved under."""

import json
from typing import Any, NoReturn

from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from systems.resolver import Invalid
from systems.resolver.values.refusals import TooLarge


def read_document(content: bytes, file_format: str, newest: int, max_bytes: int) -> dict[str, Any]:
    """Reads UTF-8, with or without a BOM, and UTF-16."""
    if len(content) > max_bytes:
        raise TooLarge(_("This file is larger than {limit} KiB.").format(limit=max_bytes // 1024))
    try:
        document = json.loads(content, parse_constant=refuse_constant)
    except json.JSONDecodeError as error:
        message = _("This file is cut off, or is not valid JSON: see line {line}, column {column}.")
        raise Invalid(message.format(line=error.lineno, column=error.colno)) from None
    except (ValueError, RecursionError):
        raise Invalid(_("This file is not JSON text in UTF-8 or UTF-16.")) from None
    if not isinstance(document, dict) or document.get("format") != file_format:
        raise Invalid(_("This is not a “{format}” file.").format(format=file_format), field="format")
    if isinstance(document.get("version"), int) and document["version"] > newest:
        raise Invalid(_("This file comes from a newer Tablée."), field="version")
    return document


def refuse_constant(constant: str) -> NoReturn:
    """Python reads NaN and Infinity, which JSON does not have."""
    raise ValueError(constant)


def attachment(name: str, suffix: str) -> dict[str, str]:
    """The header that saves an answer under a name that every file system accepts."""
    stem = slugify(name, allow_unicode=True)[:60] or "tablee"
    return {"Content-Disposition": content_disposition_header(True, stem + suffix) or ""}
