"""The backups, for the host's scripts."""

from datetime import datetime

from django.http import FileResponse
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.base import ApiView, dump
from campaigns.api.pictures import FILE
from campaigns.api.schema import documented, ref
from config.backups import for_host, shelf
from systems.resolver import Forbidden

TAGS = ["backups"]


class BackupDocument(BaseModel):
    name: str
    made: datetime
    reason: str = Field(description="`daily`, `by-hand`, `before-upgrade` or `before-restore`.")
    size: int = Field(description="In bytes.")


class BackupFailure(BaseModel):
    at: datetime
    cause: str


class BackupList(BaseModel):
    results: list[BackupDocument]
    failure: BackupFailure | None = Field(description="Of the last try, if it failed.")


def _document(backup: shelf.Backup) -> BackupDocument:
    return BackupDocument(name=backup.path.name, made=backup.made, reason=backup.reason.value, size=backup.size)


class HostView(ApiView):
    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        for_host.require_host(request.user)
        if self.token and self.token.campaign_id:
            raise Forbidden(_("Only the host can do this."))


class Backups(HostView):
    @documented("list_backups", ref(BackupList), tags=TAGS)
    def get(self, request: Request) -> Response:
        """For the installation's host: the backups in the data folder, the latest first."""
        failed = shelf.failure()
        failure = BackupFailure(at=failed.at, cause=failed.cause or str(for_host.NO_ROOM)) if failed else None
        return Response(dump(BackupList(results=[_document(each) for each in shelf.backups()], failure=failure)))

    @documented("make_backup", ref(BackupDocument), status=201, tags=TAGS)
    def post(self, request: Request) -> Response:
        """For the installation's host: make a backup now."""
        return Response(dump(_document(for_host.make(request, request.headers.get("Idempotency-Key")))), 201)


class Download(HostView):
    @documented("download_backup", FILE, media_type=for_host.MEDIA_TYPE, tags=TAGS)
    def get(self, request: Request, name: str) -> FileResponse:
        """For the installation's host: the zip that `tablee restore` reads."""
        return for_host.download(request, name)
