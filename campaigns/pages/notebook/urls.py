from django.urls import path

from campaigns.pages.notebook import views

urlpatterns = [
    path("", views.notebook, name="notebook"),
    path("<key:page>/preview/", views.preview, name="preview_page"),
    path("<key:page>/print/", views.on_paper, name="print_page"),
]
