"""Installed outside the checkout, it still has its templates, styles and French."""

import os
import shutil
import subprocess
import sys

import pytest
from django.conf import settings

from tests.server import Server

UV = shutil.which(os.environ.get("UV", "uv"))

pytestmark = pytest.mark.skipif(not os.environ.get("CI"), reason="it downloads packages, so it runs only with CI set")


@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=pytest.mark.slow)])
def test_an_installed_copy_serves_its_pages(tmp_path, source):
    def uv(*arguments):
        subprocess.run([UV, "--quiet", *arguments], cwd=tmp_path, check=True)

    package = f"git+{settings.BASE_DIR.as_uri()}"
    if source == "wheel":
        uv("build", "--wheel", "--out-dir", tmp_path, settings.BASE_DIR)
        [package] = tmp_path.glob("*.whl")
    uv("venv", "--python", sys.executable, "venv")
    uv("pip", "install", "--python", "venv", package)
    with Server.fresh() as server:
        server.program = tmp_path / "venv/bin/tablee"
        server.start()
        assert "Prenez une chaise" in server.http.get("/", headers={"Accept-Language": "fr"}).text
        assert "Succès majeur" in server.http.get("/odds/chill/", headers={"Accept-Language": "fr"}).text
        assert {server.http.get(f"/static/{path}").status_code for path in ("css/theme.css", "chill/style.css")} == {
            200
        }
