from django.urls import path

from campaigns.pages.pictures import views

urlpatterns = [
    path("", views.add, name="add_picture"),
    path("<key:picture>/", views.picture, name="picture"),
]
