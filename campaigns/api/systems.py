"""What the installed systems declare."""

from functools import cache
from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.utils.translation import get_language, override
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.base import ApiView, listing
from campaigns.api.documents import SystemDocument
from campaigns.api.schema import derived_model, documented, page_of
from systems.resolver import Resolver, registry
from systems.resolver.play.operations import Operation


class Schema(SpectacularAPIView):
    """It takes seconds to make, and anyone may ask for it, so each form of it is made once."""

    @extend_schema(exclude=True)
    def get(self, request: Request, *args: Any, **kwargs: Any) -> HttpResponse:
        renderer: Any = type(request.accepted_renderer)
        asked = request.GET.get("lang", "")
        content = _schema(renderer, asked if asked in dict(settings.LANGUAGES) else get_language())
        charset = f"; charset={renderer.charset}" if renderer.charset else ""
        headers = {"Content-Disposition": f'inline; filename="tablee.{renderer.format}"'}
        return HttpResponse(content, content_type=renderer.media_type + charset, headers=headers)


@cache
def _schema(renderer: Any, language: str) -> Any:
    generator: Any = SchemaGenerator
    with override(language):
        return renderer().render(generator().get_schema(public=True), renderer_context={})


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
