import io
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

_HEADER = b"""msgid ""
msgstr ""
"Language: fr\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\\n"

"""


class Command(BaseCommand):
    help = "For contributors: brings the French catalogues in line with the source, and compiles them."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", nargs="?", type=Path, help="The folder of a game that is a package of its own.")

    def handle(self, *args: Any, game: Path | None, **options: Any) -> None:
        from babel.messages.mofile import write_mo  # Babel is installed only for development
        from babel.messages.pofile import write_po

        from config import catalogues

        if game and not (game / "system.py").exists():
            raise CommandError(f"{game} is not a game's folder: it has no system.py.")
        sources = {game / catalogues.FRENCH: [game]} if game else catalogues.sources()
        old = {path: catalogues.read(path) for path in catalogues.sources() | sources}
        for path, folders in sources.items():
            new, missing = catalogues.texts_in(folders), 0
            for message in list(new)[1:]:
                known = (each.get(message.id, message.context) for each in (old[path], *old.values()))
                message.string = next((each.string for each in known if each and any(each.string or "")), "")
                message.flags.clear()
                missing += not message.string
            text = io.BytesIO()
            write_po(text, new, width=0, no_location=True, omit_header=True)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_HEADER + text.getvalue().rstrip() + b"\n")
            with path.with_suffix(".mo").open("wb") as compiled:
                write_mo(compiled, catalogues.read(path))
            self.stdout.write(f"{path if game else path.relative_to(settings.BASE_DIR)}: {missing} to translate")
