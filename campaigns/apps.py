from importlib import import_module

from django.apps import apps
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db.models.signals import post_migrate

from systems.resolver import SystemConfig


class CampaignsConfig(SystemConfig):
    name = "campaigns"
    default = True
    default_auto_field = "django.db.models.BigAutoField"
    rules_package = "campaigns.table"

    def ready(self) -> None:
        super().ready()
        # These declare messages and words, which a stream must be able to word before any view has imported them.
        for module in (
            "engine.second_thoughts",
            "engine.undo",
            "log.journal",
            "setup.claims",
            "setup.configuration",
            "setup.membership",
            "transfer.borrowing",
        ):
            import_module(f"campaigns.{module}")
        post_migrate.connect(import_module("campaigns.log.search.lookup").create, sender=self)
        # Now, since an upgrade may replace the files while this process still runs the old ones.
        import_module("campaigns.log.search.indexing").wording()
        for game in settings.TABLEE_GAMES:
            configs = apps.get_app_configs()
            if not any(isinstance(app, SystemConfig) and f"{game}.".startswith(f"{app.name}.") for app in configs):
                raise ImproperlyConfigured(f"{game} needs a SystemConfig with default = True")
