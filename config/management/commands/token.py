from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from campaigns.models import ApiToken, User
from config import schema


class Command(BaseCommand):
    help = "Prints a new API token for an account, which is created if needed."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="the account's user name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        try:
            User._meta.get_field("username").clean(name, None)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
        schema.migrate()
        defaults = {"username": name, "password": make_password(None), "runs_games": True}
        user, created = User.named(name), False
        if user is None:
            if alike := sorted(each.username for each in User.namesakes(name)):
                raise CommandError(f"Several accounts have that name. Type one exactly: {', '.join(alike)}.")
            user, created = User.objects.get_or_create(username__iexact=name, defaults=defaults)
        if created:
            self.stdout.write(f"Created the account {name}. Give it a password with: tablee changepassword {name}")
        self.stdout.write(ApiToken.issue(user, "tablee token"))
