import pytest

from config.testing.conformance import Conformance
from systems.resolver import registry
from tests.systems.advice import ADVICE


@pytest.mark.parametrize("system", registry.games())
class TestEverySystem(Conformance):
    advice = ADVICE
