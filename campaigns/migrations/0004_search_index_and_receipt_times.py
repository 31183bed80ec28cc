import django.contrib.postgres.fields
import django.contrib.postgres.indexes
import django.db.models.deletion
import django.db.models.functions.datetime
from django.db import migrations, models


def cascade(table: str, column: str, parent: str) -> migrations.RunSQL:
    return migrations.RunSQL(
        f"ALTER TABLE {table} ADD FOREIGN KEY ({column}) REFERENCES {parent} ON DELETE CASCADE", migrations.RunSQL.noop
    )


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0003_option_schemas_and_real_dice"),
    ]

    operations = [
        migrations.CreateModel(
            name="SearchIndex",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "campaign",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                ("language", models.CharField(max_length=16)),
                (
                    "wording",
                    models.CharField(help_text="A digest of the code and catalogues that worded it.", max_length=64),
                ),
                ("seq", models.BigIntegerField(default=0, help_text="That of the last event indexed.")),
            ],
        ),
        migrations.CreateModel(
            name="SearchRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "index_id", "seq", "number", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "index",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="rows",
                        to="campaigns.searchindex",
                    ),
                ),
                ("seq", models.BigIntegerField()),
                ("number", models.IntegerField(help_text="Tells an event's rows apart.")),
                ("at", models.DateTimeField()),
                (
                    "tags",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(), help_text="Its readers, its kind and its pieces.", size=None
                    ),
                ),
                (
                    "not_for",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(),
                        help_text="Members who get another row than the rest of their role.",
                        size=None,
                    ),
                ),
                ("text", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="SearchSpan",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "index_id", "first", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "index",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="spans",
                        to="campaigns.searchindex",
                    ),
                ),
                ("first", models.BigIntegerField()),
                ("last", models.BigIntegerField()),
                ("earliest", models.DateTimeField()),
                ("latest", models.DateTimeField()),
            ],
        ),
        migrations.AddField(
            model_name="receipt",
            name="at",
            field=models.DateTimeField(db_default=django.db.models.functions.datetime.Now(), db_index=True),
        ),
        migrations.AddIndex(
            model_name="event",
            index=django.contrib.postgres.indexes.GinIndex(
                django.contrib.postgres.indexes.OpClass(
                    models.Func(
                        models.Value("{}"),
                        models.Func("campaign", template="ARRAY[%(expressions)s::text]"),
                        "params__all__entries",
                        function="jsonb_set",
                        output_field=models.JSONField(),
                    ),
                    "jsonb_path_ops",
                ),
                condition=models.Q(("params__all__has_key", "entries")),
                fastupdate=False,
                name="undone_rolls",
            ),
        ),
        migrations.AddConstraint(
            model_name="searchindex",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("language"), models.F("wording"), name="one_search_index"
            ),
        ),
        cascade("campaigns_searchindex", "campaign_id", "campaigns_campaign"),
        cascade("campaigns_searchrow", "index_id", "campaigns_searchindex"),
        cascade("campaigns_searchspan", "index_id", "campaigns_searchindex"),
    ]
