"""The dialogs that bind and command demons."""

from systems.resolver import Draft, Option, View, hint, listed
from systems.skull_and_bones.actions.sorcery import BindParams, SubdueParams
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.pages.choices import own_character
from systems.skull_and_bones.sheets.character import Character


def _sorcerers(view: View[Options], draft: Draft) -> list[Option]:
    return listed(each for each in view.all(Character) if each.rank)


def _bound_to_actor(view: View[Options], draft: Draft) -> list[Option]:
    master = own_character(view, draft)
    return listed(master.bound_demons(view)) if master else []


def _only_demon(view: View[Options], draft: Draft) -> list[str]:
    bound = _bound_to_actor(view, draft)
    return [bound[0].value] if len(bound) == 1 else []


hint(BindParams, "master", choices=_sorcerers)
hint(SubdueParams, "demons", choices=_bound_to_actor, suggest=_only_demon)
