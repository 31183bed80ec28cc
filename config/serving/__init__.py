"""Gives each request a thread or a child process, so that no table waits for another."""
