"""A table's data going out and coming in: exports, imports, the journal, and Discord."""

from io import BytesIO
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import cast

from django.http import HttpResponse, StreamingHttpResponse
from drf_spectacular.utils import OpenApiParameter
from pydantic import BaseModel
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.base import ApiView, CampaignView, dump, seq_given
from campaigns.api.documents import CampaignDocument, PieceDocument, campaign_document
from campaigns.api.events import NIGHT
from campaigns.api.pieces import PieceView
from campaigns.api.schema import documented, ref
from campaigns.engine import access
from campaigns.integrations import discord
from campaigns.log import journal
from campaigns.models import User, Webhook
from campaigns.setup import configuration
from campaigns.transfer import characters, formats, rule_files
from campaigns.transfer.export import export
from campaigns.transfer.files import attachment
from campaigns.transfer.restore import import_campaign
from campaigns.web.slow_work import leave_long_upload_to_child, leave_to_child
from systems.resolver import Model, ShortText
from systems.resolver.values.validation import validate

TAGS = ["data"]
PREVIEW = OpenApiParameter("preview", bool, description="Only say what it would change.")


def _body(request: Request, limit: int) -> bytes:
    """As it was sent, since a file may be in UTF-16."""
    return request.stream.read(limit + 1) if request.stream else b""


class Export(CampaignView):
    @documented("export_campaign", ref(formats.CampaignFile), tags=TAGS)
    def get(self, request: Request, campaign: str) -> StreamingHttpResponse:
        """The whole campaign with its log, for the GM. It holds no credential, and no sealed choice."""
        access.require_gm(self.member.person)
        leave_to_child(request)
        headers = attachment(self.member.campaign.name, ".tablee.json")
        return StreamingHttpResponse(export(self.member), content_type="application/json", headers=headers)


class Import(ApiView):
    @documented("import_campaign", ref(CampaignDocument), body=ref(formats.CampaignFile), status=201, tags=TAGS)
    def post(self, request: Request) -> Response:
        """Make a new campaign from an export. The caller is its GM, and has every character."""
        self.require_whole_account()
        user = cast(User, request.user)
        configuration.require_runs_games(user)
        leave_to_child(request)
        with TemporaryFile() as file:  # which, unlike a body, can be read twice
            copyfileobj(request.stream or BytesIO(), file)
            gm = import_campaign(user, file)
        return Response(dump(campaign_document(gm)), 201)


class ExportCharacter(CampaignView):
    @documented("export_character", ref(characters.CharacterFile), tags=TAGS)
    def get(self, request: Request, campaign: str, piece: str) -> Response:
        """A character that the caller plays."""
        file = characters.export_character(self.member, piece, lambda: leave_to_child(request))
        return Response(dump(file), headers=attachment(file.name, ".character.json"))


class ImportCharacter(PieceView):
    @documented("import_character", ref(PieceDocument), body=ref(characters.CharacterFile), status=201, tags=TAGS)
    def post(self, request: Request, campaign: str) -> Response:
        """Add an exported character, under a new id."""
        content = _body(request, characters.MAX_BYTES)
        made = characters.import_character(self.member, content, lambda: leave_to_child(request))
        return Response(dump(self.document(made)), 201)


class HouseRules(CampaignView):
    @documented("export_house_rules", ref(rule_files.RuleFile), tags=TAGS)
    def get(self, request: Request, campaign: str) -> HttpResponse:
        """The options, and those of the table's own rules and random tables that the caller may read."""
        headers = attachment(self.member.campaign.name, ".rules.json")
        return HttpResponse(rule_files.write(self.member), "application/json", headers=headers)

    @documented(
        "load_house_rules", ref(rule_files.RuleLoading), body=ref(rule_files.RuleFile), parameters=[PREVIEW], tags=TAGS
    )
    def post(self, request: Request, campaign: str) -> Response:
        """Load a file of house rules, as one event. The answer says what it changes."""
        access.require_gm(self.member.person)
        leave_long_upload_to_child(request)
        preview = request.query_params.get("preview", "false").lower() not in ("false", "0")
        return Response(dump(rule_files.load(self.member, _body(request, rule_files.MAX_BYTES), preview=preview)))


class Journal(CampaignView):
    @documented("download_journal", {"type": "string"}, media_type="text/markdown", parameters=[NIGHT], tags=TAGS)
    def get(self, request: Request, campaign: str) -> StreamingHttpResponse:
        """The log as Markdown, with times in UTC."""
        leave_to_child(request)
        night = seq_given(request.query_params.get("night"), "night")
        text, headers = journal.markdown(self.member, night), attachment(journal.file_name(self.member, night), ".md")
        return StreamingHttpResponse(text, content_type="text/markdown; charset=utf-8", headers=headers)


class WebhookAddress(Model):
    url: ShortText


class Posting(BaseModel):
    connected: bool
    posted: int | None
    failure: str


class Discord(CampaignView):
    @documented("get_discord", ref(Posting), tags=TAGS)
    def get(self, request: Request, campaign: str) -> Response:
        """Whether open events are posted, the last `seq` dealt with, and what failed. The address is never shown."""
        access.require_gm(self.member.person)
        webhook = Webhook.objects.filter(campaign=campaign).first()
        posted = webhook.posted if webhook else None
        return Response(dump(Posting(connected=bool(webhook), posted=posted, failure=discord.failure_of(webhook))))

    @documented("connect_discord", ref(Posting), body=ref(WebhookAddress), tags=TAGS)
    def put(self, request: Request, campaign: str) -> Response:
        """Post open events to this webhook from now on, in the language of this request."""
        discord.connect(self.member, validate(WebhookAddress, request.data).url)
        return self.get(request, campaign)

    @documented("disconnect_discord", None, status=204, tags=TAGS)
    def delete(self, request: Request, campaign: str) -> Response:
        """Stop posting."""
        discord.disconnect(self.member)
        return Response(status=204)
