"""The check that `.ci/run` makes of every style sheet, script and template, tried on planted faults."""

import os
import shutil
import subprocess

import pytest
from django.conf import settings

pytestmark = pytest.mark.skipif(not (shutil.which("npm") or os.environ.get("CI")), reason="the check needs npm")

TOO_NEW = [
    ("css", "a { --ink: light-dark(#000, #fff); }", "Write `var(--light, #fff) var(--dark, #000)`"),
    ("css", "a { color: red; color: color-mix(in srgb, var(--ink), red); }", "color-mix()"),
    ("css", "a { b { color: red; } }", "nesting"),
    ("css", "a { &:hover { color: red; } }", "nesting"),
    ("css", "@media (width < 600px) { a { color: red; } }", "range in a media query"),
    ("css", "@container (min-width: 3rem) { a { color: red; } }", "@container"),
    ("css", "a { height: 90dvh; }", "dvh"),
    ("css", "a { rotate: 3deg; }", "Write `transform:"),
    ("css", "a { display: grid; grid-template-columns: subgrid; }", "subgrid"),
    ("css", "a:user-invalid { color: red; }", ":user-invalid"),
    ("js", "[2, 1].toSorted();", ".toSorted"),
    ("js", "Object.groupBy([], String);", "Object.groupBy"),
    ("js", "AbortSignal.timeout(5);", "giveUpAfter"),
    ("js", "/(?<!a)b/.test('b');", "lookbehind"),
    ("js", "/[a]/v.test('b');", "ES2022"),
    ("html", "<div popover>{{ text }}</div>", "popover"),
]
WITH_A_FALLBACK = [
    ("css", "a { height: 90vh; height: 90dvh; }"),
    ("css", "@supports (color: color-mix(in srgb, red, red)) { a { color: color-mix(in srgb, var(--ink), red); } }"),
    ("js", "navigator.vibrate?.(50);"),
]


def check(folder, samples):
    files = [folder / f"{number}.{kind}" for number, (kind, *_) in enumerate(samples)]
    for file, (_, text, *_) in zip(files, samples, strict=True):
        file.write_text(text)
    done = subprocess.run([settings.BASE_DIR / ".ci/browsers/run", *files], capture_output=True, text=True)
    lines = done.stdout.splitlines()
    return done, [" ".join(line for line in lines if line.startswith(f"{file}:")) for file in files]


def test_what_is_too_new_fails_and_is_named(tmp_path):
    done, said = check(tmp_path, TOO_NEW)
    assert done.returncode == 1
    assert [text for (_, text, words), line in zip(TOO_NEW, said, strict=True) if words not in line] == []


def test_what_has_a_fallback_passes(tmp_path):
    done, _ = check(tmp_path, WITH_A_FALLBACK)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
