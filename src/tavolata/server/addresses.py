"""Where a request comes from, and where other phones should be sent."""

from collections.abc import Container, Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from tavolata.server.adapters import lan_address

_FORWARDING = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


class Proxies:
    """The only peers whose forwarded headers are believed."""

    def __init__(self, networks: Iterable[str]) -> None:
        self._networks = [ip_network(network, strict=False) for network in networks]

    def trusts(self, peer: str) -> bool:
        address = _parse(peer)
        return address is not None and any(address in network for network in self._networks)

    def client(self, peer: str, forwarded_for: Iterable[str]) -> str:
        """What limits are counted against. Only the hops that our own proxies added can be believed."""
        hops = [hop for header in forwarded_for for hop in header.split(",")]
        while hops and self.trusts(peer) and _parse(hops[-1]):
            peer = hops.pop()
        return counted_as(peer)


def counted_as(text: str) -> str:
    """A home gets a whole /64, and its phones change address within it."""
    address = _parse(text)
    return str(ip_network((address, 64), strict=False) if isinstance(address, IPv6Address) else address)


def is_own_origin(origin: str | None, host: str, public_url: str | None) -> bool:
    """Browsers always say which page is calling. Other programs say nothing, and carry nobody's token unawares."""
    if origin is None:
        return True
    origin = origin.lower()
    return origin in (f"http://{host.lower()}", f"https://{host.lower()}", (public_url or "/").lower())


def is_loopback(host: str) -> bool:
    address = _parse(host)
    return address.is_loopback if address else host == "localhost" or host.endswith(".localhost")


def is_own_machine(peer: str, host: str, headers: Container[str], public_url: str | None) -> bool:
    """Whether a request was made on the server's own machine. `headers` is asked for names in lower case.

    A proxy on this machine is a loopback peer too. It shows by its headers, by the `Host` that it passes on or, if it
    hides both, by the public address that it then needs.
    """
    if public_url or any(name in headers for name in _FORWARDING):
        return False
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    return is_loopback(peer) and is_loopback(name.lower())


def is_everywhere(host: str) -> bool:
    address = _parse(host)
    return address is not None and address.is_unspecified


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def node_url(listening_on: str, port: int) -> str:
    """Where other nodes most likely reach this one."""
    return url_of((lan_address() or "127.0.0.1") if is_everywhere(listening_on) else listening_on, port)


def for_phones(
    seen_at: str, listening_on: str, port: int, public_url: str | None, preferred: str | None = None
) -> tuple[str, bool]:
    """The address to put in a QR code for a page that was opened at `seen_at`, and whether a phone can reach it."""
    if public_url:
        return public_url, True
    host = urlsplit(seen_at).hostname or ""
    if not (is_loopback(host) or is_everywhere(host)):
        return seen_at, True
    if is_loopback(listening_on):
        return seen_at, False
    lan = lan_address(preferred) if is_everywhere(listening_on) else listening_on
    return (url_of(lan, port), True) if lan else (seen_at, False)
