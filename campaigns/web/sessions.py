"""Django's sessions in the database, read with less work: every tap reads one."""

from typing import Any

from django.contrib.sessions.backends import db

from campaigns.models import frequent


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        stored = frequent.session(self.session_key) if self.session_key else None
        return self.decode(stored) if stored else super().load()
