import pytest

from systems.resolver import read_list

CLEAN = [("Épée", "Force", ""), ("Sang froid", "Volonté", "Entretien")]


@pytest.mark.parametrize(
    "text",
    [
        "Épée: Force\nSang froid: Volonté = Entretien",
        "\ufeffÉpée\u00a0: Force\r\n\r\n  Sang  froid : Volonté=Entretien \r\n",
        "E\u0301pe\u0301e\tForce\rSang froid\tVolonté = Entretien\t",
        "• Épée (Force)\n- Sang froid (Volonté) = Entretien",
        "1. Épée: Force\n2) Sang froid: Volonté = Entretien",
    ],
)
def test_a_list_reads_the_same_however_it_was_typed_or_pasted(text):
    assert [item[1:] for item in read_list(text)] == CLEAN


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Épée\n\nepee", "Line 3: “epee” is already on line 1."),
        ("Épée\nSabre = Épée", "Line 2: “Épée” is already on line 1."),
        (": Force", "Line 1: it needs a name, of at most 100 characters."),
        ("a" * 101, "Line 1: it needs a name, of at most 100 characters."),
        ("\n".join(f"Skill {number}" for number in range(201)), "A list holds at most 200 lines."),
    ],
)
def test_a_fault_names_its_line(text, fault):
    with pytest.raises(ValueError, match=fault):
        read_list(text)
