"""Idempotency keys: a repeated request gets its first answer, and changes nothing."""

import json
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.keys import digest
from campaigns.models import Member, Receipt
from systems.resolver import Invalid
from systems.resolver.values.refusals import Problem

KEPT_FOR = timedelta(days=7)
PRUNED_AT_ONCE = 1000


def once(member: Member, key: str | None, request: Any, act: Callable[[], Any]) -> Any:
    """Lets `act` stand unless this key has already succeeded. `request` and the answer are plain JSON values.

    A repeat is rare, so it is not looked for first: it is refused, or its receipt clashes, and all of it is undone.
    """
    if not key:
        return act()
    fingerprint = digest(json.dumps(request, sort_keys=True))
    try:
        with transaction.atomic():
            answer = act()
            Receipt.objects.create(member=member, key=digest(key), request=fingerprint, answer=answer)
            return answer
    except (IntegrityError, Problem):
        receipt = Receipt.objects.filter(member=member, key=digest(key)).first()
        if receipt is None:
            raise
    if receipt.request != fingerprint:
        raise Invalid(_("This key was already used for another request."), code="key_reused")
    return receipt.answer


def prune() -> bool:
    """Deletes some of the receipts that are too old, and says whether more may be left."""
    old = Receipt.objects.filter(at__lt=timezone.now() - KEPT_FOR).order_by("at").values_list("pk", flat=True)
    deleted, _by_model = Receipt.objects.filter(pk__in=list(old[:PRUNED_AT_ONCE])).delete()
    return deleted == PRUNED_AT_ONCE
