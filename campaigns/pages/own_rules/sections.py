"""Several forms in one dialog, each under a prefix."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from django.http import QueryDict
from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from campaigns.forms.form import PREFIX, Form, Input
from systems.resolver import View


class Section:
    def __init__(
        self,
        prefix: str,
        model: type[BaseModel],
        view: View[Any],
        given: Mapping[str, Any],
        post: QueryDict,
        context: Mapping[str, Any] | None = None,
    ) -> None:
        self.prefix, self.form, own = prefix, Form(model, view, given, context), QueryDict(mutable=True)
        for path in post.getlist("shown"):
            if path.startswith(prefix):
                own.appendlist("shown", path.removeprefix(prefix))
                own.setlist(PREFIX + path.removeprefix(prefix), post.getlist(PREFIX + path))
        # A choice that is not this section's own still makes it suggest afresh.
        own.setlist("changed", [name.replace(prefix, "", 1) for name in post.getlist("changed")])
        self.form.read(own)
        self.form.forget_hidden(own)
        self.inputs: list[Input] = []

    def lay_out(self, *, skip: Collection[str] = (), order: Collection[str] = ()) -> None:
        """Also completes the values with what the inputs show."""
        places = {name: place for place, name in enumerate(order)}
        inputs = sorted(self.form.inputs(skip), key=lambda each: places.get(each.path, len(places)))
        self.inputs = [replace(each, path=self.prefix + each.path) for each in inputs]

    def given(self) -> dict[str, Any]:
        """Its values, less those that are their field's default."""
        fields = self.form.model.model_fields
        usual = {
            name: each.get_default(call_default_factory=True) for name, each in fields.items() if not each.is_required()
        }
        defaults = to_jsonable_python(usual)
        return {name: value for name, value in self.form.values.items() if value != defaults.get(name, ...)}
