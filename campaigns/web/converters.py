"""Path converters that only let through what the database can look up."""

from functools import cache

from django.urls import converters, register_converter


class Key(converters.StringConverter):
    regex = "[-A-Za-z0-9_.]{1,100}"


class Seq(converters.IntConverter):
    regex = "[0-9]{1,18}"


@cache
def register() -> None:
    register_converter(Key, "key")
    register_converter(Seq, "seq")
