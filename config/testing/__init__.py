"""Test helpers for any rule system, ours or a package of its own: settings, fixtures and the conformance tests."""
