from django.urls import path

from campaigns.pages.notebook import views

urlpatterns = [
    path("", views.notebook, name="notebook"),
    path("<key:piece>/preview/", views.preview, name="preview_page"),
    path("<key:piece>/print/", views.on_paper, name="print_page"),
]
