from types import SimpleNamespace

import pytest
from django.test import Client

from config import hosts


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8000", 200),
        ("192.168.1.20:8000", 200),
        ("[::1]:8000", 200),
        ("table.example", 200),
        ("other.example", 400),
        ("127.0.0.1.example", 400),
    ],
)
def test_only_localhost_ip_addresses_and_listed_names_are_answered(settings, host, status):
    settings.TABLEE_HOSTS = ["table.example"]
    assert Client().get("/health/", headers={"Host": host}).status_code == status


def test_the_rooms_address_is_that_of_a_real_interface(monkeypatch):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "192.168.1.20"}
    adapters = [
        SimpleNamespace(name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)]) for name, ip in interfaces.items()
    ]
    monkeypatch.setattr(hosts.ifaddr, "get_adapters", lambda: adapters)
    assert hosts.room_address() == "192.168.1.20"


def test_an_invite_opened_on_localhost_carries_the_rooms_address(gm, settings):
    def invite_page():
        return gm.pages().get(f"/c/{gm.campaign}/invite/", headers={"Host": "localhost:8000"}).text

    assert "Only this computer can open this link" in invite_page()
    settings.TABLEE_ROOM_URL = "http://192.168.1.20:8000"
    assert f"http://192.168.1.20:8000/join/{gm.ok('GET', '')['invite']}/" in invite_page()
