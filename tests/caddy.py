"""Real Caddy with our own Caddyfile, on loopback, with a certificate that it signs itself."""

import os
import shutil
import ssl
import subprocess
from contextlib import contextmanager

import httpx
from django.conf import settings

from tests.server import Server, free_port, wait_until

CADDY = shutil.which("caddy")
KEEPS_TO_ITSELF = """
    admin off
    default_bind 127.0.0.1
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
"""


@contextmanager
def behind_caddy(path):
    """A server whose `url` and `http` go through Caddy. Its `port` is still its own."""
    with Server.fresh() as server:
        domain, home = f"127.0.0.1:{free_port()}", server.folder / "caddy"
        server.url = server.env["TABLEE_URL"] = f"https://{domain}{path}"
        server.start()
        config = server.folder / "Caddyfile"
        config.write_text(f'{{{KEEPS_TO_ITSELF}}}\nimport "{settings.BASE_DIR}/deploy/Caddyfile"\n')
        env = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(home)) | {"PATH": os.defpath}
        env |= {"TABLEE_DOMAIN": domain, "TABLEE_PATH": path, "TABLEE_UPSTREAM": f"127.0.0.1:{server.port}"}
        with subprocess.Popen([CADDY, "run", "--config", config], env=env) as caddy:
            try:
                wait_until(lambda: caddy.poll() is not None or any(home.glob("caddy/certificates/**/*.crt")))
                trust = ssl.create_default_context(cafile=home / "caddy/pki/authorities/local/root.crt")
                server.http.close()
                server.http = httpx.Client(base_url=server.url, verify=trust, trust_env=False, timeout=30)
                wait_until(server.answers)
                yield server
            finally:
                server.stop()  # first, since Caddy waits for open streams
                caddy.terminate()
