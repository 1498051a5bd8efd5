"""Taking a seat back from another device. A name is never enough: the host or the old device has to agree."""

from tavolata.games import RefusedError
from tavolata.table.history import events as e
from tavolata.table.lobby.errors import not_host
from tavolata.table.lobby.requester import Requester
from tavolata.table.protocol import requests as r


def settle(request: r.Settle, requester: Requester, person: int, claimant_key: str) -> list[e.Event]:
    """The device with `claimant_key` has asked to be `person`. It may withdraw that, but never approve it."""
    is_claimant = claimant_key == requester.key
    if is_claimant and request.approve:
        raise RefusedError("own_claim", "Somebody else has to approve this.")
    if not (is_claimant or requester.is_host or person in requester.people):
        raise not_host()
    return [e.Moved(person, claimant_key)] if request.approve else []
