"""The builder's own piece. It holds what the GM has typed, for as long as that cannot go into play."""

from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

from django.utils.translation import gettext_lazy as _
from pydantic import Field, StringConstraints, create_model

from systems.homebrew.options import Game
from systems.homebrew.system import resolver
from systems.resolver import GM, Audience, LongText, Model, Sheet, ShortText, shapes

Typed: TypeAlias = ShortText | Annotated[int, Field(ge=-(10**9), le=10**9)] | bool | None
Former: TypeAlias = Annotated[str, StringConstraints(max_length=500)] | None


def _as_typed(model: type[Model], **more: Any) -> Any:
    """The same fields and the same limits on lists, but any text in any box."""
    fields: dict[str, Any] = {}
    for name, shape in shapes(model).items():
        item: Any = _as_typed(shape.model, was=(Former, None), named=(Former, None)) if shape.model else ShortText
        if shape.many:
            fields[name] = list[item], Field([], max_length=most_rows(model, name))
        else:
            fields[name] = (LongText | None if shape.about.lines > 1 else Typed), None
    return create_model(f"Draft{model.__name__}", __base__=Model, **fields, **more)


def most_rows(model: type[Model], name: str) -> int:
    return next(int(each.max_length) for each in model.model_fields[name].metadata if hasattr(each, "max_length"))


if TYPE_CHECKING:
    DraftGame = Model
else:
    DraftGame = _as_typed(Game, based_on=(Former, None))


@resolver.kind("builder", _("Game builder"))
class Builder(Sheet):
    single = True
    rules_only = True

    draft: DraftGame | None = None

    def known_to(self) -> Audience:
        return GM
