"""Which names this server answers to, and the address that phones in the room can reach."""

from collections.abc import Callable
from ipaddress import IPv4Address, ip_address

import ifaddr
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.http.request import split_domain_port, validate_host

_VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")


def known_hosts_only(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """`ALLOWED_HOSTS` cannot say "any IP address". A foreign name is refused, which stops DNS rebinding."""

    def middleware(request: HttpRequest) -> HttpResponse:
        name, _port = split_domain_port(request.get_host())
        if _is_ip_address(name) or validate_host(name, ["localhost", *settings.TABLEE_HOSTS]):
            return respond(request)
        message = "This server does not answer to that name. Its host can list it in TABLEE_HOSTS."
        return HttpResponseBadRequest(message, content_type="text/plain")

    return middleware


def _is_ip_address(name: str) -> bool:
    try:
        ip_address(name.strip("[]"))
    except ValueError:
        return False
    return True


def room_address() -> str | None:
    """This machine's IPv4 address on the local network, preferring a real interface and a home router's range."""
    candidates = [
        (adapter.name.startswith(_VIRTUAL_INTERFACES), not str(address).startswith("192.168."), str(address))
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4)
        if not (address.is_loopback or address.is_link_local)
    ]
    return min(candidates)[-1] if candidates else None
