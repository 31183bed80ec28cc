"""Characters from a spreadsheet, and to one."""

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.base import CampaignView, dump
from campaigns.api.pictures import FILE
from campaigns.api.schema import IDEMPOTENCY_KEY, documented, ref
from campaigns.transfer.spreadsheets import exporting, importing
from campaigns.transfer.spreadsheets.cells import MAX_BYTES
from campaigns.web.slow_work import leave_long_upload_to_child, leave_to_child

TAGS = ["data"]
KIND = OpenApiParameter("kind", str, required=True, description="A kind of character, such as `chill.character`.")
MATCH = OpenApiParameter(
    "match",
    {"type": "array", "items": {"type": "string"}},
    explode=True,
    description="`header=field` reads a column as that field, and `header=` leaves it out. `#3` is the third column.",
)
TAB = OpenApiParameter("tab", str, description="The name of the tab to read, if several could hold characters.")
HIDDEN = OpenApiParameter("hidden", bool, description="They arrive hidden from the players. For the GM.")
FORMAT = OpenApiParameter("format", str, enum=list(exporting.CONTENT_TYPES), description="`xlsx` unless given.")
WHO = OpenApiParameter(
    "who", str, enum=["party", "all", "nobody"], description="`party` unless given. `nobody` gives the template."
)
READING = [KIND, MATCH, TAB, HIDDEN]


class ImportedCharacters(BaseModel):
    pieces: list[str]


class SpreadsheetColumn(BaseModel):
    letter: str
    header: str
    field: str | None
    left_out: bool


class SpreadsheetRow(BaseModel):
    row: int
    values: dict[str, object] = Field(description="By field.")


class SpreadsheetPreview(BaseModel):
    columns: list[SpreadsheetColumn]
    rows: list[SpreadsheetRow]
    errors: dict[str, list[str]] = Field(description="By cell, such as `C4`, or by row.")
    fields: dict[str, str] = Field(description="The header of each field that a column can be matched to.")


class SpreadsheetView(CampaignView):
    def upload(self, request: Request) -> importing.Upload:
        importing.require_may_import(self.member)
        leave_long_upload_to_child(request)
        query, content = request.query_params, request.stream.read(MAX_BYTES + 1) if request.stream else b""
        hidden = query.get("hidden", "false").lower() not in ("false", "0")
        return importing.Upload(query.get("kind", ""), content, query.getlist("match"), query.get("tab", ""), hidden)


class Characters(SpreadsheetView):
    @documented(
        "export_characters", FILE, media_type="application/octet-stream", parameters=[KIND, FORMAT, WHO], tags=TAGS
    )
    def get(self, request: Request, campaign: str) -> HttpResponse:
        """A spreadsheet of the characters that the caller may read, in the form that is read back."""
        return exporting.download(self.member, request.query_params, lambda: leave_to_child(request))

    @extend_schema(request={"application/octet-stream": FILE})
    @documented(
        "import_characters", ref(ImportedCharacters), status=201, parameters=[*READING, IDEMPOTENCY_KEY], tags=TAGS
    )
    def post(self, request: Request, campaign: str) -> Response:
        """The body is a CSV, xlsx or ods file. Each row makes a character, in one event, or a 422 names the cells."""
        key = request.headers.get("Idempotency-Key")
        made = importing.make(self.member, self.upload(request), key, lambda: leave_to_child(request))
        return Response(dump(ImportedCharacters(pieces=made)), 201)


class Preview(SpreadsheetView):
    @extend_schema(request={"application/octet-stream": FILE})
    @documented("preview_characters", ref(SpreadsheetPreview), parameters=READING, tags=TAGS)
    def post(self, request: Request, campaign: str) -> Response:
        """How a spreadsheet would be read, and what is wrong with it. Nothing is made."""
        found = importing.preview(self.member, self.upload(request), lambda: leave_to_child(request))
        columns = [
            SpreadsheetColumn(
                letter=each.letter, header=each.header, field=each.column and each.column.key, left_out=each.left_out
            )
            for each in found.sources
        ]
        rows = [
            SpreadsheetRow(row=row, values={column.key: value for column, value in values.items()})
            for row, values in found.values.items()
        ]
        fields = {each.key: each.header for each in found.columns.all}
        return Response(dump(SpreadsheetPreview(columns=columns, rows=rows, errors=found.errors, fields=fields)))
