from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from config import schema
from config.backups import archive, shelf
from config.locks import only_server


class Command(BaseCommand):
    help = "Restores a backup into an empty installation. The server must be stopped."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--overwrite", action="store_true", help="replace what is there, after backing it up")

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        if not file.is_file():
            raise CommandError(f"There is no file {file}.")
        with only_server():
            if archive.holds_data():
                if not overwrite:
                    raise CommandError(
                        "This installation already has accounts. To replace everything, add --overwrite."
                    )
                self.stdout.write(f"What is there now is saved in {shelf.add(shelf.Reason.BEFORE_RESTORE).path}.")
            archive.restore(file)
            schema.migrate()
        self.stdout.write(f"Restored {file}.")
