"""One socket at a table on this node. All but its pings wait in the table's inbox, and are read in their turn."""

from functools import partial

from tavolata.games import RefusedError
from tavolata.table.history.log_writer import storage_failing
from tavolata.table.live import drafts
from tavolata.table.live.broadcaster import Connection
from tavolata.table.live.table import LiveTable
from tavolata.table.lobby.errors import not_your_person
from tavolata.table.protocol import notices as n
from tavolata.table.protocol import requests as r
from tavolata.table.protocol.decoding import UNREADABLE, bad_message, decode_message, is_ping, request_id, too_fast
from tavolata.table.protocol.transport import Link


class LocalSession:
    __slots__ = ("_connection", "_table")

    def __init__(self, table: LiveTable, key: str, link: Link, *, is_local: bool) -> None:
        self._table, self._connection = table, Connection(key, link, is_local=is_local)
        table.enter(self._connection)

    def receive(self, data: str | bytes) -> None:
        table, connection = self._table, self._connection
        if is_ping(data):
            connection.link.send(n.PONG)
        elif table.is_stalled and (unsaved := request_id(data)) and not table.state.has_done(connection.key, unsaved):
            connection.link.send(n.refusal(storage_failing(), unsaved))
        elif not table.submit(connection, partial(self._read, data), len(data)):
            connection.link.send(n.refusal(too_fast(), request_id(data)))

    def leave(self) -> None:
        self._table.leave(self._connection)

    def _read(self, data: str | bytes) -> None:
        connection = self._connection
        try:
            message = decode_message(data)
        except UNREADABLE as error:
            connection.link.send(n.refusal(bad_message(error), request_id(data)))
            return
        if isinstance(message, r.Request):
            self._table.on_request(connection, message)
        elif isinstance(message, r.Ping):
            connection.link.send(n.PONG)
        elif isinstance(message, r.Curtain):
            self._table.on_curtain(connection, message)
        elif isinstance(message, r.Loudspeaker):
            self._table.on_loudspeaker(connection, message)
        elif connection.you is None or message.person not in connection.you.people:
            connection.link.send(n.refusal(not_your_person()))
        elif isinstance(message, r.React):
            self._table.broadcaster.tell_members(n.encode(n.Reaction(message.person, message.emoji)))
        else:
            self._keep_draft(message)
            self._share_draft(message)

    def _keep_draft(self, message: r.Draft) -> None:
        try:
            drafts.keep(self._table.state, message)
        except RefusedError as error:
            self._connection.link.send(n.refusal(error))

    def _share_draft(self, message: r.Draft) -> None:
        seat = self._table.state.seat_of(message.person)
        team = set(seat.people if seat else ())
        data = n.encode(n.Drafted(message.person, message.text, message.card))
        for connection in self._table.broadcaster.connections:
            if connection is not self._connection and connection.you and team.intersection(connection.you.people):
                connection.link.send(data)
