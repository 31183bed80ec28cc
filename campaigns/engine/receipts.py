"""Idempotency keys: a repeated request gets its first answer, and changes nothing."""

import json
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.engine.store import locked
from campaigns.keys import digest
from campaigns.models import Member, Receipt
from systems.resolver import Invalid

KEPT_FOR = timedelta(days=7)
PRUNED_AT_ONCE = 1000


def once(member: Member, key: str | None, request: Any, act: Callable[[], Any]) -> Any:
    """Runs `act` unless this key has already succeeded. `request` and the answer are plain JSON values."""
    if not key:
        return act()
    fingerprint = digest(json.dumps(request, sort_keys=True))
    with transaction.atomic():
        locked(member)  # so that a twin sent at the same moment waits, then finds the receipt
        if receipt := Receipt.objects.filter(member=member, key=digest(key)).first():
            if receipt.request != fingerprint:
                raise Invalid(_("This key was already used for another request."), code="key_reused")
            return receipt.answer
        answer = act()
        Receipt.objects.create(member=member, key=digest(key), request=fingerprint, answer=answer)
        return answer


def prune() -> bool:
    """Deletes some of the receipts that are too old, and says whether more may be left."""
    old = Receipt.objects.filter(at__lt=timezone.now() - KEPT_FOR).order_by("at").values_list("pk", flat=True)
    deleted, _by_model = Receipt.objects.filter(pk__in=list(old[:PRUNED_AT_ONCE])).delete()
    return deleted == PRUNED_AT_ONCE
