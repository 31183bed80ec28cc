"""What the installed systems declare."""

from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.base import ApiView, listing
from campaigns.api.documents import SystemDocument
from campaigns.api.schema import derived_model, documented, page_of
from systems.resolver import Resolver, registry
from systems.resolver.play.operations import Operation


class Systems(ApiView):
    authentication_classes = ()
    permission_classes = ()

    @documented("list_systems", page_of(SystemDocument), tags=["systems"])
    def get(self, request: Request) -> Response:
        """Each system's kinds, actions, queries, house rules and ready-mades, with JSON Schemas."""
        return listing([_system(resolver) for resolver in registry.games().values()])


def _system(resolver: Resolver[Any]) -> SystemDocument:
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
