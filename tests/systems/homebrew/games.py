ACTION = {
    "name": "Action",
    "asks": [{"name": "Bonus", "start": 0, "least": -3, "most": 3}],
    "steps": [{"name": "jet", "formula": "2d6"}, {"name": "total", "formula": "jet + trait + Bonus + modifier"}],
    "outcomes": [
        {"name": "Réussite", "when": "total >= 10"},
        {"name": "Oui, mais", "when": "total >= 7"},
        {"name": "Échec"},
    ],
}
TRAITS = [{"name": "Cran", "start": 2, "least": 0, "most": 5}, {"name": "Ruse", "start": 1}]
OLD_PORT = {
    "title": "Vieux Port",
    "traits": TRAITS,
    "values": [{"name": "Défense", "formula": "Cran + Ruse"}],
    "rolls": [ACTION],
}


def game_of(seat):
    return seat.ok("GET", "")["options"]["homebrew"]
