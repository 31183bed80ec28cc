"""The answer that carries a picture, for pages and API alike."""

from django.http import HttpRequest, HttpResponse

from campaigns.engine.store import CampaignStore
from campaigns.models import Member
from campaigns.pictures.decoding import CONTENT_TYPE
from campaigns.pictures.uses import content_for

CACHING = "private, max-age=86400, immutable"


def picture_response(request: HttpRequest, member: Member, picture: str) -> HttpResponse:
    store, size = CampaignStore(member.campaign), request.GET.get("size", "large")
    content = content_for(store, member.campaign_id, member.person, picture, size)
    return HttpResponse(content, CONTENT_TYPE, headers={"Cache-Control": CACHING})
