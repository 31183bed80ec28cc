"""Runs Django for one request, and writes its answer to a file. Its thread or process never waits for a reader."""

from __future__ import annotations

import json
from contextlib import closing
from typing import IO, Any, TypeAlias

Environ: TypeAlias = dict[str, Any]


def write_answer(django: Any, environ: Environ, answer: IO[bytes]) -> None:
    """One line for the status and headers, then the body."""

    def start_response(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> None:
        answer.write(json.dumps([int(status[:3]), headers]).encode() + b"\n")

    with closing(django(environ, start_response)) as chunks:
        for chunk in chunks:
            answer.write(chunk)
            answer.flush()


def read_head(answer: IO[bytes]) -> tuple[int, list[tuple[str, str]]] | None:
    """None while it has yet to be written."""
    answer.seek(0)
    line = answer.readline()
    return tuple(json.loads(line)) if line.endswith(b"\n") else None
