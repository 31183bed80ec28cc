"""Every refusal, as `application/problem+json`."""

from typing import Any

from django.http import HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from rest_framework.exceptions import APIException
from rest_framework.response import Response
from rest_framework.views import exception_handler

from systems.resolver.values.refusals import DiceNeeded, Missing, Problem, Unconfirmed

CONTENT_TYPE = "application/problem+json"
_CODES = {401: "unauthenticated", 403: "forbidden", 404: "not_found"}


def _body(problem: Problem) -> dict[str, Any]:
    body = {"status": problem.status, "code": problem.code, "detail": problem.detail, "errors": problem.errors}
    if isinstance(problem, DiceNeeded):
        return body | {"dice": problem.wanted, "labels": problem.labels}
    return body | ({"questions": problem.questions} if isinstance(problem, Unconfirmed) else {})


def respond(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, Problem):
        return Response(_body(error), error.status, content_type=CONTENT_TYPE)
    response = exception_handler(error, context)
    if response is not None and isinstance(error, APIException):
        problem = Problem(str(error.detail), code=_CODES.get(response.status_code, error.default_code))
        problem.status = response.status_code
        response.data, response.content_type = _body(problem), CONTENT_TYPE
    return response


def as_response(problem: Problem) -> JsonResponse:
    return JsonResponse(_body(problem), status=problem.status, content_type=CONTENT_TYPE)


@csrf_exempt
def no_such_route(request: HttpRequest) -> JsonResponse:
    return as_response(Missing())
