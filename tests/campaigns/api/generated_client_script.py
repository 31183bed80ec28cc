"""Run by `test_clients.py`, beside a freshly generated `sdk` package. Prints each system and its roll."""

import sys
from importlib import import_module

from sdk import AuthenticatedClient, models
from sdk.api.campaigns import create_campaign
from sdk.api.pieces import create_piece

# For each system: a kind of piece, an action, and its params besides `actor`.
PLAYS = {
    "arcane": ("character", "test", {"characteristic": "agility"}),
    "chill": ("character", "test", {"trait": "agility"}),
    "cortex": ("character", "test", {"attribute": "agility", "second_attribute": "strength", "difficulty": 7}),
    "homebrew": ("character", "roll", {"roll": "Luck"}),
    "siege": ("hero", "roll", {"modifier": 2}),
    "skull_and_bones": ("character", "test", {"attribute": "active", "difficulty": 2}),
    "space_aces": ("adept", "use_power", {"domain": "detection", "size": "small", "scale": "minor"}),
}

client = AuthenticatedClient(sys.argv[1], token=sys.argv[2], prefix="Token", raise_on_unexpected_status=True)
game = {"rolls": [{"name": "Luck", "steps": [{"name": "die", "formula": "d6"}], "outcomes": [{"name": "So be it"}]}]}
settings = models.Settings.from_dict({"name": "Generated", "systems": list(PLAYS), "options": {"homebrew": game}})
campaign = create_campaign.sync(client=client, body=settings)
for system, (kind, action, params) in sorted(PLAYS.items()):
    piece = create_piece.sync(campaign.id, client=client, body=models.NewPiece(kind=f"{system}.{kind}", name="Nadia"))
    name = "".join(word.title() for word in f"{system}_{action}".split("_"))
    typed = getattr(models, f"{name}Params").from_dict({"actor": piece.id} | params)
    body = getattr(models, f"{name}Body")(params=typed, keep=True)
    event = import_module(f"sdk.api.{system}.{system}_{action}").sync(campaign.id, client=client, body=body)
    assert isinstance(event.result, getattr(models, f"{name}Result")), event
    print(system, event.result)
