"""Django as a child needs it. Children are forked with this imported, so it starts no connection or thread."""

import gc

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

settings.DATABASES["default"]["OPTIONS"].pop("pool", None)  # one request needs one connection
django = get_wsgi_application()
get_resolver().check()
gc.freeze()
