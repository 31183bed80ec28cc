"""Django's sessions in the database, read with less work: every tap reads one."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import SessionBase
from django.utils import timezone

from campaigns.models import frequent


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        stored = frequent.session(self.session_key) if self.session_key else None
        return self.decode(stored) if stored else super().load()


def renew(session: SessionBase) -> None:
    """Once a day. A session that has changed is saved and sent again, with its whole lifetime ahead of it."""
    today = timezone.now().date().isoformat()
    if SESSION_KEY in session and session.get("visited") != today:
        session["visited"] = today
