"""This machine's addresses, with the one that phones most likely share a network with first."""

import re
from ipaddress import IPv4Address

import ifaddr
from msgspec import Struct

# Linux and macOS give an interface's name. Windows gives its driver's description.
_VIRTUAL_NAME = r"^(docker|podman|br-|bridge|lx[cd]br|veth|virbr|vmnet|vnic|vboxnet|tun|utun|tap|wg|zt|ppp|ipsec)"
_VIRTUAL_DRIVER = r"virtual|vmware|vpn|tunnel|wintun|tailscale|zerotier|hamachi|nordlynx|anyconnect|loopback|bluetooth"
_VIRTUAL = re.compile(f"{_VIRTUAL_NAME}|{_VIRTUAL_DRIVER}", re.IGNORECASE)


class Adapter(Struct):
    address: str
    name: str


def lan_adapters() -> list[Adapter]:
    found = []
    for adapter in ifaddr.get_adapters():
        # An IPv6 address is a tuple.
        addresses = [IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)]
        usable = [each for each in addresses if not (each.is_loopback or each.is_link_local or each.is_unspecified)]
        found += [Adapter(str(address), adapter.nice_name) for address in usable]
    return sorted(found, key=_unlikeliness)


def _unlikeliness(adapter: Adapter) -> tuple[bool, ...]:
    is_virtual = bool(_VIRTUAL.search(adapter.name))
    is_public = not IPv4Address(adapter.address).is_private
    # At home that is the router's, so a computer has it only on a network of its own making.
    is_gateway = adapter.address.endswith(".1")
    return is_virtual, is_public, is_gateway, not adapter.address.startswith("192.168.")


def lan_address(preferred: str | None = None) -> str | None:
    """This machine on its home network: `preferred`, for as long as it has that address."""
    addresses = [adapter.address for adapter in lan_adapters()]
    return preferred if preferred in addresses else next(iter(addresses), None)
