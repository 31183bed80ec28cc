"""Django runs as WSGI in a pool of threads, which is several times faster than its ASGI handler. Streams wrap it."""

import gc
import os

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django_application = get_wsgi_application()

from campaigns.live.server import LiveServer  # noqa: E402 - its models need Django set up
from config.guards import Guards  # noqa: E402

application = LiveServer(Guards(WSGIMiddleware(django_application, workers=8)))  # type: ignore[arg-type]

# A full collection stops every thread. With all the code loaded and set aside, it has far less to walk through.
get_resolver().check()
gc.freeze()
