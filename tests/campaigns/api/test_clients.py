"""Other people's tools, against a real server."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.test import Client

from systems.resolver import registry

TOOLS = Path(sys.executable).parent


def run(*command, **options):
    env = os.environ | {"no_proxy": "*"}
    done = subprocess.run(command, capture_output=True, text=True, env=env, **options)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-2000:]
    return done.stdout + done.stderr


@pytest.mark.slow
def test_schemathesis_finds_no_server_error_and_no_answer_outside_the_schema(server, tmp_path):
    gm = server.account.open(list(registry.games()))
    piece = gm.add("chill.character", "Nadia")
    parameters = f'"path.campaign" = "{gm.campaign}"\n"path.piece" = "{piece}"\n"path.member" = "{gm.id}"\n'
    (tmp_path / "schemathesis.toml").write_text(f"[parameters]\n{parameters}")
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    # Left out: what never ends, what would end the run, what names another server, and what would lock loopback out.
    left_out = "stream_events|delete_campaign|delete_piece|connect_discord|join$"
    left_out += "|claim_seat|list_claimable_seats|collect_claim|withdraw_claim"
    run(
        *(TOOLS / "schemathesis", "run", f"{server.url}/api/v1/schema/?format=json", "--url", server.url),
        *("--header", f"Authorization: Token {gm.token}", "--checks", checks, "--exclude-operation-id-regex", left_out),
        *("--phases", "fuzzing", "--max-examples", os.environ.get("FUZZ_EXAMPLES", "2"), "--seed", "1"),
        *("--suppress-health-check", "all", "--no-shrink", "--request-timeout", "60", "--warnings", "off"),
        cwd=tmp_path,
    )


@pytest.mark.slow
def test_a_generated_client_makes_a_character_and_rolls_in_each_system(server, tmp_path):
    (tmp_path / "config.yml").write_text("post_hooks: []")
    schema = f"{server.url}/api/v1/schema/?format=json"
    generate = ("generate", "--url", schema, "--meta", "none", "--config", "config.yml", "--output-path", "sdk")
    run(TOOLS / "openapi-python-client", *generate, "--fail-on-warning", cwd=tmp_path)
    script = (Path(__file__).parent / "generated_client_script.py").read_text()
    printed = run(sys.executable, "-c", script, server.url, server.account.token, cwd=tmp_path)
    assert [line.split()[0] for line in printed.splitlines()] == sorted(registry.games())


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("origin", "allowed"), [("https://tools.example", "https://tools.example"), ("https://other.example", None)]
)
def test_a_browser_client_on_a_listed_origin_may_send_a_token_but_no_cookie(settings, origin, allowed):
    settings.CORS_ALLOWED_ORIGINS = ["https://tools.example"]
    answer = Client().options("/api/v1/campaigns/", headers={"Origin": origin, "Access-Control-Request-Method": "POST"})
    assert answer.headers.get("Access-Control-Allow-Origin") == allowed
    assert ("authorization" in answer.headers.get("Access-Control-Allow-Headers", "")) is bool(allowed)
    assert "Access-Control-Allow-Credentials" not in answer.headers
