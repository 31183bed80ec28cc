from systems.resolver import SystemConfig


class CampaignsConfig(SystemConfig):
    name = "campaigns"
    default = True
    default_auto_field = "django.db.models.BigAutoField"
    rules_package = "campaigns.table"

    def ready(self) -> None:
        super().ready()
        # These declare messages, which a stream must be able to word before any view has imported them.
        from campaigns import configuration, membership, undo  # noqa: F401
