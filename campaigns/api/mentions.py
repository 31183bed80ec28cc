"""The caller's own Discord id."""

from pydantic import BaseModel
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.base import CampaignView, dump
from campaigns.api.schema import documented, ref
from campaigns.integrations import mentions
from systems.resolver import Model, ShortText
from systems.resolver.values.validation import validate

TAGS = ["data"]


class DiscordId(Model):
    id: ShortText


class LinkedDiscordId(BaseModel):
    id: str | None


class OwnDiscordId(CampaignView):
    @documented("get_discord_id", ref(LinkedDiscordId), tags=TAGS)
    def get(self, request: Request, campaign: str) -> Response:
        """The Discord id that the caller has linked to this seat, if any. Nobody else can read it."""
        return Response(dump(LinkedDiscordId(id=mentions.id_of(self.member))))

    @documented("link_discord_id", ref(LinkedDiscordId), body=ref(DiscordId), tags=TAGS)
    def put(self, request: Request, campaign: str) -> Response:
        """Be mentioned in the campaign's channel, once, when something has waited a while for the caller."""
        mentions.link(self.member, validate(DiscordId, request.data).id)
        return self.get(request, campaign)

    @documented("unlink_discord_id", None, status=204, tags=TAGS)
    def delete(self, request: Request, campaign: str) -> Response:
        """Forget the id."""
        mentions.unlink(self.member)
        return Response(status=204)
