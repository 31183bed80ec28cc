from importlib.metadata import requires

from packaging.requirements import Requirement

from config.postgres import binaries


def test_no_rattler_is_accepted_that_cannot_show_its_progress():
    [rattler] = (each for each in map(Requirement, requires("tablee")) if each.name == "py-rattler")
    assert list(rattler.specifier.filter(["0.15.0", "0.16.0", "0.17.0"])) == ["0.17.0"]


def test_a_backup_needs_only_the_client_programs(tmp_path, monkeypatch):
    for program in binaries.CLIENT:
        (tmp_path / program).write_text(f"#!/bin/sh\necho '{program} (PostgreSQL) 16.4'\n")
        (tmp_path / program).chmod(0o755)
    monkeypatch.setattr(binaries, "installed", lambda: [tmp_path])
    assert (binaries.find(tmp_path, 16, binaries.CLIENT), binaries.major_version(tmp_path)) == (tmp_path, None)
