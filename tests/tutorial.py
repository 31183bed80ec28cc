"""Builds and installs the game of docs/adding-a-system.md, from the page itself."""

import os
import re
import shutil
import subprocess
import sys

from django.conf import settings

from tests.server import Server

FILE = re.compile(r"^`([\w/.]+)`\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)


def install_tutorial(folder):
    """Writes the game in `folder / "game"`, and returns the environment in which it is installed."""
    game, installed = folder / "game", folder / "installed"
    files = dict(FILE.findall((settings.BASE_DIR / "docs/adding-a-system.md").read_text()))
    for name, text in {"rapier/__init__.py": "", **files}.items():
        (game / name).parent.mkdir(parents=True, exist_ok=True)
        (game / name).write_text(text)
    subprocess.run([Server.program, "translations", game / "rapier"], check=True, capture_output=True)
    uv = shutil.which(os.environ.get("UV", "uv"))
    options = ["--quiet", "--no-deps", "--no-build-isolation", "--python", sys.executable, "--target", installed]
    subprocess.run([uv, "pip", "install", *options, game], check=True)
    shutil.rmtree(game / "rapier")  # so that what plays is what was installed
    return {"PYTHONPATH": str(installed)}
