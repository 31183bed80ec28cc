from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0002_webhooks"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="option_schemas",
            field=models.JSONField(default=dict, help_text="By system, the schema of its house rules. 1 if absent."),
        ),
        migrations.AddField(
            model_name="member",
            name="real_dice",
            field=models.BooleanField(default=False, help_text="Is asked for their dice, even in others' actions."),
        ),
    ]
