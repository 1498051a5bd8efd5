"""From a request about the room to its events."""

from collections.abc import Callable
from typing import Any

from tavolata.table import guests, hosting
from tavolata.table import requests as r
from tavolata.table.company import Asker
from tavolata.table.events import Event
from tavolata.table.room import Room

_Decider = Callable[[Room, Any, Asker], list[Event]]

_GUESTS: dict[type[r.Request], _Decider] = {
    r.Join: guests.join,
    r.Watch: guests.watch,
    r.Edit: guests.edit,
    r.Remove: guests.remove,
    r.Place: guests.place,
    r.SetBot: guests.set_bot,
    r.Resume: guests.resume,
}
_HOST: dict[type[r.Request], _Decider] = {
    r.Order: hosting.order,
    r.Teams: hosting.teams,
    r.AddBot: hosting.add_bot,
    r.Configure: hosting.configure,
    r.SetOptions: hosting.set_options,
    r.SetLists: hosting.set_lists,
    r.PassHost: hosting.pass_host,
    r.Start: hosting.start,
    r.Lobby: hosting.lobby,
    r.Pause: hosting.pause,
}


def decide(room: Room, request: r.Request, asker: Asker) -> list[Event]:
    """Changes nothing. Raises `RefusedError` if the request is not the asker's to make, or not now."""
    if decider := _GUESTS.get(type(request)):
        return decider(room, request, asker)
    if not asker.is_host:
        raise guests.not_host()
    return _HOST[type(request)](room, request, asker)
