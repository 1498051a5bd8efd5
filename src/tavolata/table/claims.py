"""Taking a seat back from another device. A name is never enough: the host or the old device has to agree."""

from tavolata.games import RefusedError
from tavolata.table import events as e
from tavolata.table import notices
from tavolata.table import requests as r
from tavolata.table.audience import Audience
from tavolata.table.company import Asker
from tavolata.table.guests import not_host
from tavolata.table.room import Room


def settle(room: Room, audience: Audience, request: r.Settle, asker: Asker) -> list[e.Event]:
    claimant = next((guest for guest in audience.guests if guest.number == request.claim), None)
    if claimant is None or claimant.claim is None:
        raise RefusedError("no_such_claim", "Nobody is asking for that seat any more.")
    person, is_own = claimant.claim, claimant.key == asker.key
    if is_own and request.approve:
        raise RefusedError("own_claim", "Somebody else has to approve this.")
    if not (is_own or asker.is_host or person in asker.people):
        raise not_host()
    claimant.claim = None
    if request.approve:
        return [e.Moved(person, claimant.key)]
    if not is_own:
        claimant.link.send(notices.refusal(RefusedError("claim_denied", "The seat was not given to you.")))
    return []
