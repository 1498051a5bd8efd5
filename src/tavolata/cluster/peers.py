"""How nodes find each other, and know each other from strangers."""

from secrets import compare_digest
from typing import NamedTuple

from tavolata.games import RefusedError

RELAY_HEADER = "tavolata-relay"


class Peer(NamedTuple):
    node: int
    url: str
    secret: str
    """Only the database tells it, so whoever shows it to this peer is a node."""


class Relayed(NamedTuple):
    """What a node tells a table's owner about a socket, in place of the device's hello."""

    node: int
    address: str
    key: str

    def header_for(self, owner: Peer) -> dict[str, str]:
        return {RELAY_HEADER: f"{owner.secret} {self.node} {self.address} {self.key}"}

    @classmethod
    def from_header(cls, header: str, own_secret: str | None) -> "Relayed":
        secret, _, rest = header.partition(" ")
        if not (own_secret and compare_digest(secret.encode(), own_secret.encode())):
            raise RefusedError("bad_origin", "This socket was not relayed to this node by another of its cluster.")
        node, address, key = rest.split(" ")
        return cls(int(node), address, key)
