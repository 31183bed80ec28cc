from django.db import DatabaseError, connection
from django.http import HttpRequest, JsonResponse
from django.urls import include, path
from django.views.decorators.http import require_safe


@require_safe
def health(request: HttpRequest) -> JsonResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return JsonResponse({"database": False}, status=503)
    return JsonResponse({"database": True})


urlpatterns = [
    path("health/", health),
    path("api/v1/", include("campaigns.api.urls")),
    path("language/", include("django.conf.urls.i18n")),
    path("", include("campaigns.pages.urls")),
]
