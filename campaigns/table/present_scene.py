"""The present scene: a picture, and a page of the notebook. Its piece is made when it is first set."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.table.notebook.pages import Page
from campaigns.table.system import resolver
from systems.resolver import EVERYONE, GM, Audience, Draft, Id, Message, Model, Sheet, Table, View, Who, field

SCENE_SET = Message("table.scene_set", _("The scene changes."))


class SceneValues(Model):
    open_page: str | None
    """Its page, for a reader who knows of it."""


@resolver.kind("scene", _("Scene"))
class Scene(Sheet):
    single = True

    picture: Id | None = field(None, _("Picture"), picture=True)
    page_id: Id | None = field(None, _("Page"), refers_to=Page)

    def readers(self) -> Audience:
        return EVERYONE

    def shown_to(self, path: str) -> Audience:
        return GM if path == "page_id" else EVERYONE

    def derive(self, table: Table[Any]) -> SceneValues:
        page = table.find(self.page_id, Page)
        return SceneValues(open_page=page.id if page and table.caller in page.known_to() else None)


def _as_it_is(name: str) -> Callable[[View[Any], Draft], Any]:
    def held(view: View[Any], draft: Draft) -> Any:
        scene = view.one(Scene)
        return scene and {"page": view.find(scene.page_id, Page) and scene.page_id, "picture": scene.picture}[name]

    return held


class SetSceneParams(Model):
    page: Id | None = field(
        None, _("Page"), refers_to=Page, suggest=_as_it_is("page"), help=_("If it is hidden, only you see it.")
    )
    picture: Id | None = field(
        None, _("Picture"), picture=True, suggest=_as_it_is("picture"), help=_("It also goes behind the shared screen.")
    )


@resolver.action(_("Set the scene"), id="set_scene", who=Who.GM)
def set_scene(table: Table[Model], params: SetSceneParams) -> None:
    """Give the present scene its page and its picture. One that is left out stays as it is, and null takes it away."""
    scene = table.one(Scene) or table.add(Scene())
    if "page" in params.model_fields_set:
        scene.page_id = params.page
    if "picture" in params.model_fields_set:
        scene.picture = params.picture
    if not table.secrecy.asked_for:
        table.secrecy.show_to(EVERYONE)
    table.say(SCENE_SET())
