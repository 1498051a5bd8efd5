"""From a request about the table to its events."""

from collections.abc import Callable
from typing import Any

from tavolata.table.history.events import Event
from tavolata.table.lobby import host_commands, player_commands
from tavolata.table.lobby.requester import Requester
from tavolata.table.lobby.state import TableState
from tavolata.table.protocol import requests as r

_Decider = Callable[[TableState, Any, Requester], list[Event]]

_PLAYER_COMMANDS: dict[type[r.Request], _Decider] = {
    r.Join: player_commands.join,
    r.Edit: player_commands.edit,
    r.Remove: player_commands.remove,
    r.Place: player_commands.place,
    r.SetBot: player_commands.set_bot,
    r.Resume: player_commands.resume,
}
_HOST_COMMANDS: dict[type[r.Request], _Decider] = {
    r.Order: host_commands.order,
    r.Teams: host_commands.teams,
    r.AddBot: host_commands.add_bot,
    r.SetPace: host_commands.set_pace,
    r.SetClock: host_commands.set_clock,
    r.Configure: host_commands.configure,
    r.SetOptions: host_commands.set_options,
    r.SetLists: host_commands.set_lists,
    r.SetWords: host_commands.set_words,
    r.PassHost: host_commands.pass_host,
    r.Start: host_commands.start,
    r.Lobby: host_commands.lobby,
    r.Pause: host_commands.pause,
    r.RemoveScreen: host_commands.remove_screen,
}
_KEEPING_THE_GAME_GOING = (r.Start, r.Lobby, r.Pause)


def decide(state: TableState, request: r.Request, requester: Requester) -> list[Event]:
    """Changes nothing. Raises `RefusedError` if the request is not the requester's to make, or not now."""
    if decider := _PLAYER_COMMANDS.get(type(request)):
        return decider(state, request, requester)
    requester.require_host(or_stand_in=isinstance(request, _KEEPING_THE_GAME_GOING))
    return _HOST_COMMANDS[type(request)](state, request, requester)
