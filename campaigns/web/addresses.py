"""Links that are meant to be opened on another device."""

from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port


def is_local_only(request: HttpRequest) -> bool:
    """Whether the address in use would lead another device nowhere."""
    name, _port = split_domain_port(request.get_host())
    try:
        address = ip_address(name.strip("[]"))
    except ValueError:
        return name == "localhost"
    return address.is_loopback or address.is_unspecified


def shareable(request: HttpRequest, path: str) -> str:
    """`path` is as `reverse` gives it, so it already starts with that of `TABLEE_URL`."""
    origin: str = settings.TABLEE_URL.removesuffix(settings.TABLEE_PATH)
    base = origin or (settings.TABLEE_ROOM_URL if is_local_only(request) else "")
    return base + path if base else request.build_absolute_uri(path)
