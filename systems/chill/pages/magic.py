"""The dialogs for disciplines and for sensing the Unknown, and the form for a discipline on a sheet."""

from systems.chill.actions.magic import SenseParams, UseDisciplineParams
from systems.chill.options import Options
from systems.chill.pages.tokens import actors_payments
from systems.chill.pages.traits import skill_labels, trait_choices
from systems.chill.rules.tokens import PRICES
from systems.chill.sheets.character import Character
from systems.chill.sheets.rows import Discipline
from systems.resolver import Draft, Option, View, drafted, find_named, hint


def drafted_discipline(view: View[Options], draft: Draft) -> Discipline | None:
    """The discipline that a form names so far."""
    character, name = drafted(view, draft, Character), draft.get("discipline")
    return find_named(character.disciplines, name) if character and name else None


def discipline_choices(view: View[Options], draft: Draft) -> list[Option]:
    character = drafted(view, draft, Character)
    return [Option(each.name, each.name) for each in character.disciplines] if character else []


def has_a_price(view: View[Options], draft: Draft) -> bool:
    character, discipline = drafted(view, draft, Character), drafted_discipline(view, draft)
    return character is None or discipline is None or character.price_of(discipline) > 0


def is_npc(view: View[Options], draft: Draft) -> bool:
    character = drafted(view, draft, Character)
    return character is not None and character.npc


hint(UseDisciplineParams, "discipline", choices=discipline_choices)
hint(UseDisciplineParams, "pay", choices=actors_payments, when=has_a_price)
hint(SenseParams, "pay", choices=actors_payments, when=lambda view, draft: view.options[PRICES].sense > 0)
hint(Discipline, "trait", choices=trait_choices, reworded=skill_labels)
hint(Discipline, "free", when=is_npc)
