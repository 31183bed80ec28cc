"""What a child process does: one request, from a file to a file."""

import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
from pathlib import Path

from config.serving.answers import Environ, write_answer

BODY, ANSWER = "body", "answer"
NICENESS = 5
"""Rolls go first, and on a server whose cores are all taken an export still gets on."""


def run(environ: Environ, folder: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_stop_with_server, args=[folder], daemon=True).start()
    from config.serving.preloaded import django

    if hasattr(os, "nice"):
        os.nice(NICENESS)
    tempfile.tempdir = str(folder)  # so that a killed child leaves no upload behind
    with (folder / BODY).open("rb") as body, (folder / ANSWER).open("ab") as answer:
        size = (folder / BODY).stat().st_size
        write_answer(
            django, environ | {"wsgi.input": body, "wsgi.errors": sys.stderr, "CONTENT_LENGTH": str(size)}, answer
        )


def _stop_with_server(folder: Path) -> None:
    if server := multiprocessing.parent_process():
        server.join()
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(1)
