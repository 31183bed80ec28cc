"""Pieces. Each write is one of the table's own actions, and so an event."""

from typing import Any

from django.db import transaction
from django.utils.http import parse_etags
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.base import CampaignView, dump, listing
from campaigns.api.bodies import NewPiece, PiecePatch
from campaigns.api.documents import PieceDocument, piece_document
from campaigns.api.schema import IDEMPOTENCY_KEY, documented, page_of, ref
from campaigns.engine import service
from campaigns.engine.store import CampaignStore
from campaigns.secrecy.pieces import see_piece, see_pieces
from campaigns.web.slow_work import MANY_PIECES, leave_to_child
from systems.resolver import Sheet, registry
from systems.resolver.values.validation import validate

TAGS = ["pieces"]
IF_MATCH = OpenApiParameter("If-Match", str, "header", description='`"<version>"`: 412 if the piece has moved on.')


class PieceView(CampaignView):
    def document(self, piece: str) -> PieceDocument:
        return piece_document(see_piece(CampaignStore(self.member.campaign), piece, self.member.person))

    def finalize_response(self, request: Request, response: Response, *args: Any, **kwargs: Any) -> Response:
        if response.status_code < 300 and response.data and "version" in response.data:
            response["ETag"] = f'"{response.data["version"]}"'
        return super().finalize_response(request, response, *args, **kwargs)


class Pieces(PieceView):
    @documented("list_pieces", page_of(PieceDocument), parameters=[OpenApiParameter("kind", str)], tags=TAGS)
    def get(self, request: Request, campaign: str) -> Response:
        """Every piece that the caller knows of, by name."""
        wanted = request.query_params.get("kind")
        kind = registry.kinds().get(wanted) if wanted else Sheet
        in_play = self.member.campaign.pieces.filter(deleted=False)
        if (in_play.filter(kind=wanted) if wanted and kind else in_play).count() > MANY_PIECES:
            leave_to_child(request)
        pieces = see_pieces(CampaignStore(self.member.campaign), self.member.person, kind) if kind else []
        return listing([piece_document(piece) for piece in pieces if not wanted or piece.kind == wanted])

    @documented(
        "create_piece", ref(PieceDocument), body=ref(NewPiece), status=201, parameters=[IDEMPOTENCY_KEY], tags=TAGS
    )
    def post(self, request: Request, campaign: str) -> Response:
        """Make a piece. `data` follows its kind's schema, in which every field has a default."""

        @transaction.atomic
        def create() -> PieceDocument:
            event = service.perform(self.member, service.Request("table.create", request.data))
            return self.document(event.result["all"]["pieces"][0])

        return self.once(create, 201)


class Piece(PieceView):
    @documented("get_piece", ref(PieceDocument), tags=TAGS)
    def get(self, request: Request, campaign: str, piece: str) -> Response:
        """One piece. Fields that the caller may not see are absent."""
        return Response(dump(self.document(piece)))

    @documented(
        "edit_piece", ref(PieceDocument), body=ref(PiecePatch), parameters=[IF_MATCH, IDEMPOTENCY_KEY], tags=TAGS
    )
    def patch(self, request: Request, campaign: str, piece: str) -> Response:
        """Change a piece. In `data`, objects merge and lists replace."""
        patch = validate(PiecePatch, request.data)
        params = patch.model_dump(exclude_unset=True, exclude={"expect"}) | {"piece": piece}
        edit = service.Request("table.edit", params, expect=patch.expect, versions=self._versions(piece))

        @transaction.atomic
        def change() -> PieceDocument:
            service.perform(self.member, edit)
            return self.document(piece)

        return self.once(change)

    @documented("delete_piece", None, status=204, parameters=[IF_MATCH, IDEMPOTENCY_KEY], tags=TAGS)
    def delete(self, request: Request, campaign: str, piece: str) -> Response:
        """Take a piece off the table. Undoing the event brings it back."""

        def delete() -> None:
            service.perform(
                self.member, service.Request("table.delete", {"piece": piece}, versions=self._versions(piece))
            )

        return self.once(delete, 204)

    def _versions(self, piece: str) -> dict[str, list[str]]:
        header = self.request.headers.get("If-Match", "*").strip()
        # Compression marks an ETag as weak, and a client may send it back that way.
        tags = [tag.removeprefix("W/").strip('"') for tag in parse_etags(header) or [header]]
        return {} if header == "*" else {piece: tags}
