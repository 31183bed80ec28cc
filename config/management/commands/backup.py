from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from config.backups import archive


class Command(BaseCommand):
    help = "Writes the whole installation to one file. It is safe while the server runs."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if not archive.our_tables():
            raise CommandError("This installation has never been started, so there is nothing to back up.")
        try:
            archive.back_up(file.resolve())
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        self.stdout.write(f"Backed up to {file}. Keep it private: it holds every account and the secret key.")
