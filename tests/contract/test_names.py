"""Ids and codes are routes or stored data. A `.txt` file here gains a line with each new one, and never loses one."""

from pathlib import Path

import pytest

from systems.resolver import registry
from tests.contract.names import names_of

pytestmark = pytest.mark.parametrize("system", registry.resolvers())


def pinned(system):
    return set(Path(__file__).with_name(f"{system}.txt").read_text().splitlines())


def test_no_pinned_name_is_gone_or_changed(system):
    assert sorted(pinned(system) - names_of(system)) == []


def test_every_name_is_pinned(system):
    assert sorted(names_of(system) - pinned(system)) == [], f"add these lines to tests/contract/{system}.txt"
