from django.urls import include, path

from config.backups import api, pages
from config.health import views

handler500 = views.server_error

urlpatterns = [
    path("health/", views.health),
    path("account/backups/", pages.backups, name="backups"),
    path("account/backups/<str:name>/", pages.download, name="download_backup"),
    path("api/v1/backups/", api.Backups.as_view()),
    path("api/v1/backups/<str:name>/", api.Download.as_view()),
    path("api/v1/", include("campaigns.api.urls")),
    path("language/", include("django.conf.urls.i18n")),
    path("", include("campaigns.pages.urls")),
]
