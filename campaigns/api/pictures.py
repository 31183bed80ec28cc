"""Adding a picture, and fetching one."""

from io import BytesIO

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from pydantic import BaseModel
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.base import CampaignView, dump
from campaigns.api.schema import documented, ref
from campaigns.pictures.keeping import upload
from campaigns.pictures.uses import SIZES
from campaigns.web.pictures import picture_response
from campaigns.web.slow_work import leave_to_child

TAGS = ["pictures"]
FILE = {"type": "string", "format": "binary"}
SIZE = OpenApiParameter("size", str, enum=SIZES, description="`large` unless given. `small` is for a portrait.")


class AddedPicture(BaseModel):
    id: str


class Pictures(CampaignView):
    @extend_schema(request={"application/octet-stream": FILE})
    @documented("add_picture", ref(AddedPicture), status=201, tags=TAGS)
    def post(self, request: Request, campaign: str) -> Response:
        """The body is a JPEG, PNG, WebP or GIF file. Put its id in a piece: one that nothing uses is pruned."""
        made = upload(self.member, (request.stream or BytesIO()).read, lambda: leave_to_child(request))
        return Response(dump(AddedPicture(id=made)), 201)


class Picture(CampaignView):
    @documented("get_picture", FILE, media_type="application/octet-stream", parameters=[SIZE], tags=TAGS)
    def get(self, request: Request, campaign: str, picture: str) -> HttpResponse:
        """A WebP file. 404 unless the caller uploaded it, or may see something that uses it."""
        return picture_response(request, self.member, picture)
