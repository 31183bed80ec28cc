import io
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

_HEADER = b"""msgid ""
msgstr ""
"Language: fr\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\\n"

"""


class Command(BaseCommand):
    help = "For contributors: brings the French catalogues in line with the source, and compiles them."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        from babel.messages.pofile import write_po  # these are installed only for development

        from config import build_hook, catalogues

        old = {path: catalogues.read(path) for path in catalogues.sources()}
        for path, folders in catalogues.sources().items():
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
            self.stdout.write(f"{path.relative_to(settings.BASE_DIR)}: {missing} to translate")
        build_hook.compile_catalogues(settings.BASE_DIR)
