"""Tells a plain form that was sent again from a new one. htmx's requests carry an idempotency key instead."""

import json
from typing import Any

from django.http import HttpRequest
from django.utils.crypto import salted_hmac


def id_of_sending(request: HttpRequest, *details: Any) -> str | None:
    """An id for what the form makes: the same each time that one copy of it is sent with these details."""
    key = request.POST.get("form_key")
    sent = json.dumps([key, request.path, *details])
    return salted_hmac("tablee.form", sent, algorithm="sha256").hexdigest()[:16] if key else None
