"""Compresses answers, static files included, without breaking a browser's revalidation of them."""

from typing import Any

from django.http import HttpRequest
from django.middleware.gzip import GZipMiddleware
from whitenoise.middleware import WhiteNoiseMiddleware


class Compression(GZipMiddleware):
    def process_response(self, request: HttpRequest, response: Any) -> Any:
        """Django would give an empty stream a gzip header for a body, and compress a range of bytes."""
        if response.status_code in (206, 304, 416) or request.method == "HEAD":
            return response
        return super().process_response(request, response)


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> Any:
        """Compression makes an ETag weak, and WhiteNoise knows only its own strong one."""
        if known := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = known.removeprefix("W/")
        return WhiteNoiseMiddleware.serve(static_file, request)
