"""The least that a roll could do: check the same token, update one locked row, insert one, and NOTIFY."""

from django.db import transaction
from django.urls import path
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.engine.ledger import ring
from campaigns.models import Campaign, Event
from config.urls import urlpatterns as product


class Bare(APIView):
    @transaction.atomic
    def post(self, request, campaign):
        row = Campaign.objects.select_for_update(no_key=True).get(pk=campaign)
        row.seq += 1
        row.save(update_fields=["seq"])
        Event.objects.create(campaign=row, seq=row.seq, action="bare", params=request.data)
        ring(campaign, str(row.seq))
        return Response({"seq": row.seq}, 201)


urlpatterns = [path("api/v1/campaigns/<campaign>/bare/", Bare.as_view()), *product]
