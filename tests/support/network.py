"""Network adapters as ifaddr reports them."""

from dataclasses import replace

import ifaddr

WINDOWS = {"Hyper-V Virtual Ethernet Adapter": "192.168.112.1", "Intel(R) Wi-Fi 6 AX201 160MHz": "192.168.178.20"}


def plug_in(monkeypatch, adapters):
    found = [
        ifaddr.Adapter(name, name, [ifaddr.IP(("fe80::1", 0, 1), 64, name), ifaddr.IP(address, 24, name)])
        for name, address in {"lo": "127.0.0.1", **adapters}.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


def open_to_lan(evening):
    """The server answers as it would with --lan, and still listens on loopback alone."""
    evening.context.settings = replace(evening.context.settings, host="0.0.0.0")
