import pytest

from campaigns.forms import typed


@pytest.mark.parametrize(
    ("text", "value"), [("+10", 10), (" 10 ", 10), ("−5", -5), ("- 5", -5), ("3,75", 3.75), ("3.75", 3.75)]
)
def test_numbers_are_read_as_people_type_them(text, value):
    assert typed.number(text, whole=False) == value


@pytest.mark.parametrize("text", ["", "abc", "NaN", "1e9", str(2**63), "3,75", "1 0", "٣"])
def test_anything_else_is_no_whole_number(text):
    with pytest.raises(ValueError, match="whole number"):
        typed.number(text, whole=True)


@pytest.mark.parametrize(
    ("text", "read"),
    [("+5", (5, True)), ("− 5", (-5, True)), ("5", (5, False)), ("= −3", (-3, False)), ("20+5", (25, False))],
)
def test_in_a_running_total_only_a_leading_sign_adjusts(text, read):
    assert typed.total(text, whole=True) == read


@pytest.mark.parametrize("text", ["", "+", "=", "==3", "+-3", "+1,5", "1+2+3"])
def test_anything_else_is_no_total(text):
    with pytest.raises(ValueError, match="whole number"):
        typed.total(text, whole=True)


@pytest.mark.parametrize(
    ("text", "value"), [("00+0", 100), ("00+2", 2), ("60 + 0", 60), ("00", 100), ("07", 7), ("100", 100)]
)
def test_a_d100_may_be_typed_as_its_two_dice(text, value):
    assert typed.face(text, 100) == value
