"""Django runs as WSGI in a pool of threads, which is several times faster than its ASGI handler. Streams wrap it."""

import gc
import os
import sys

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django_application = get_wsgi_application()

from campaigns.live.server import LiveServer  # noqa: E402 - its models need Django set up
from config.guards import Guards  # noqa: E402
from config.mounting import without_the_path  # noqa: E402

application = without_the_path(LiveServer(Guards(django_application)))

# After each query, a roll waits this long for a thread that is drawing a large page. The default is 5 ms.
sys.setswitchinterval(0.001)

# A full collection stops every thread. With all the code loaded and set aside, it has far less to walk through.
get_resolver().check()
gc.freeze()
gc.set_threshold(20_000, 20, 50)  # and what pages keep between events is walked seldom
