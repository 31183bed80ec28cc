import pytest

from systems.resolver import registry


def every_system(*, usually):
    """As parameters, of which only these are in the usual run."""
    return [pytest.param(each, marks=() if each in usually else pytest.mark.slow) for each in sorted(registry.games())]
