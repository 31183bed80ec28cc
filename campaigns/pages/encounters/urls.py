from django.urls import path

from campaigns.pages.encounters import borrowing

urlpatterns = [
    path("copy/", borrowing.copy, name="copy_pieces"),
]
