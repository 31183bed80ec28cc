from csp.constants import SELF, UNSAFE_INLINE
from csp.decorators import csp_update
from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularSwaggerSplitView

from campaigns.api import (
    actions,
    borrowing,
    campaigns,
    claims,
    data,
    events,
    mentions,
    pictures,
    pieces,
    problems,
    recap,
    spreadsheets,
    systems,
)
from campaigns.web import converters

converters.register()

# Swagger UI styles its elements inline. Its script is served apart, so scripts stay under the strict policy.
docs = csp_update({"style-src": [SELF, UNSAFE_INLINE]})(SpectacularSwaggerSplitView.as_view(url_name="schema"))

in_campaign = [
    path("", campaigns.Campaign.as_view()),
    path("invite/", campaigns.Invite.as_view()),
    path("members/", campaigns.Members.as_view()),
    path("members/<key:member>/", campaigns.Member.as_view()),
    path("members/<key:member>/link/", campaigns.PersonalLink.as_view()),
    path("claims/", claims.Waiting.as_view()),
    path("claims/<key:claim>/", claims.Answer.as_view()),
    path("pieces/", pieces.Pieces.as_view()),
    path("pieces/<key:piece>/", pieces.Piece.as_view()),
    path("pieces/<key:piece>/export/", data.ExportCharacter.as_view(), name="export_character"),
    path("pictures/", pictures.Pictures.as_view()),
    path("pictures/<key:picture>/", pictures.Picture.as_view()),
    path("import/", data.ImportCharacter.as_view()),
    path("characters/", spreadsheets.Characters.as_view()),
    path("characters/preview/", spreadsheets.Preview.as_view()),
    path("copy/", borrowing.CopyPieces.as_view()),
    path("export/", data.Export.as_view(), name="export"),
    path("house-rules/", data.HouseRules.as_view()),
    path("journal/", data.Journal.as_view()),
    path("discord/", data.Discord.as_view()),
    path("discord/me/", mentions.OwnDiscordId.as_view()),
    path("offers/", actions.Offers.as_view()),
    path("events/", events.Events.as_view()),
    path("events/<seq:seq>/undo/", events.Undo.as_view()),
    path("events/<seq:seq>/star/", recap.Star.as_view()),
    path("recap/", recap.Recap.as_view()),
    path("stream/", events.Stream.as_view(), name="stream"),
    *actions.routes(),
]

urlpatterns = [
    path("schema/", systems.Schema.as_view(), name="schema"),
    path("docs/", docs, name="api_docs"),
    path("systems/", systems.Systems.as_view()),
    path("import/", data.Import.as_view()),
    path("join/", campaigns.Join.as_view()),
    path("claims/", claims.Make.as_view()),
    path("claims/seats/", claims.Claimable.as_view()),
    path("claims/collect/", claims.Collect.as_view()),
    path("claims/withdraw/", claims.Withdraw.as_view()),
    path("campaigns/", campaigns.Campaigns.as_view()),
    path("campaigns/<key:campaign>/", include(in_campaign)),
    re_path("", problems.no_such_route),
]
