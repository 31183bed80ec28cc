"""What the installed systems declare."""

from functools import cache
from typing import Any

from django.utils.translation import get_language
from drf_spectacular.views import SpectacularAPIView
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.base import ApiView, listing
from campaigns.api.documents import SystemDocument
from campaigns.api.schema import derived_model, documented, page_of
from campaigns.web.slow_work import leave_to_child
from systems.resolver import Resolver, registry
from systems.resolver.play.operations import Operation


class Schema(SpectacularAPIView):
    """Takes seconds to make, and anyone may ask for it."""

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        leave_to_child(request)

    def handle_exception(self, exc: Exception) -> Response:
        self.request.accepted_renderer = JSONRenderer()  # a refusal is JSON, even if the schema would be YAML
        return super().handle_exception(exc)


class Systems(ApiView):
    authentication_classes = ()
    permission_classes = ()

    @documented("list_systems", page_of(SystemDocument), tags=["systems"])
    def get(self, request: Request) -> Response:
        """Each system's kinds, actions, queries, house rules and ready-mades, with JSON Schemas."""
        return listing([_system(resolver, get_language()) for resolver in registry.games().values()])


@cache
def _system(resolver: Resolver[Any], _language: str) -> SystemDocument:
    return SystemDocument(
        id=resolver.id,
        name=str(resolver.name),
        description=str(resolver.pitch),
        credit=str(resolver.credit),
        kinds=[
            {
                "id": key,
                "label": str(kind.label),
                "data": kind.model_json_schema(),
                "derived": derived_model(kind).model_json_schema(),
            }
            for key, kind in resolver.kinds.items()
        ],
        actions=[_operation(action) | {"odds": bool(action.odds)} for action in resolver.actions.values()],
        queries=[_operation(query) for query in resolver.queries.values()],
        options=resolver.options.model_json_schema(),
        ready_mades=[
            {"id": key, "name": str(each.name), "description": str(each.pitch), "foe": each.foe}
            for key, each in resolver.ready_mades.items()
        ],
    )


def _operation(operation: Operation) -> dict[str, Any]:
    return {
        "id": operation.id,
        "label": str(operation.label),
        "who": operation.who.name.lower(),
        "params": operation.params.model_json_schema(),
        "result": operation.result.model_json_schema(),
    }
