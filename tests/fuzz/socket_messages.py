"""Coverage-guided fuzzing of what a socket may send: frames, the hello and every message after it.

pip install atheris
python -m tests.fuzz.socket_messages -max_total_time=120
"""

import asyncio
import logging
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["tavolata"]):
    from websockets.frames import Frame, Opcode

    from tavolata.server.context import AppContext, open_registry
    from tavolata.server.sockets import Socket
    from tavolata.settings import Settings
    from tavolata.table.history.log_reader import restore
    from tavolata.table.protocol.transport import Origin
    from tavolata.table.randomness import Randomness
    from tests.support import junk
    from tests.support.clock import ManualScheduler

_UPGRADE = (
    "GET /api/tables/{}/socket HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class _Transport(asyncio.Transport):
    def __init__(self):
        super().__init__({"peername": ("127.0.0.1", 1)})
        self._is_closed = False

    def is_closing(self):
        return self._is_closed

    def close(self):
        self._is_closed = True

    def write(self, *_):
        pass

    abort = write_eof = close
    set_write_buffer_limits = pause_reading = resume_reading = write


class _Faults(logging.Handler):
    def __init__(self):
        super().__init__(logging.WARNING)
        self.seen = []

    def emit(self, record):
        self.seen.append(self.format(record))


def _say(socket, data):
    socket.data_received(Frame(Opcode.TEXT, data).serialize(mask=True))


async def _visit(context, source):
    registry = context.registry
    code = await registry.open_table(source.PickValueInList(["cracklist", "gnammotti"]), "it")
    (await registry.enter(code, "keeps the table in memory", _Nobody(), Origin(""))).leave()
    sockets = [Socket(context, set()) for _ in range(3)]
    for number, socket in enumerate(sockets):
        socket.connection_made(_Transport())
        socket.data_received(_UPGRADE.format(code).encode())
        _say(socket, b'{"type":"hello"}')
        _say(socket, b'{"type":"join","id":"j","name":"P%d"}' % number)
        await asyncio.sleep(0)
    table = registry.tables[code]
    while source.remaining_bytes():
        await registry.log_writer.flush()
        seat, action = source.ConsumeIntInRange(0, 2), source.ConsumeIntInRange(0, 15)
        if action == 15:
            sockets[seat].data_received(source.ConsumeBytes(source.ConsumeIntInRange(0, 40)))
        elif action == 14:
            _say(sockets[seat], source.ConsumeBytes(source.ConsumeIntInRange(0, 120)))
        elif action == 13:
            registry.scheduler.ring_next(registry.scheduler.now() + 50)
        else:
            serial, decision = source.remaining_bytes(), table.state.decision
            message = junk.message(
                lambda items: source.PickValueInList(list(items)), serial, seat=seat, decision=decision
            )
            _say(sockets[seat], message.encode())
    for socket in sockets:
        socket.connection_lost(None)
    await registry.log_writer.flush()
    assert junk.snapshot(restore(await registry.store.read(code))) == junk.snapshot(table.state)
    table.close()


class _Nobody:
    def send(self, data):
        pass

    close = send


def main():
    faults, loop, plenty = _Faults(), asyncio.new_event_loop(), 10**9
    logging.getLogger().addHandler(faults)
    with tempfile.TemporaryDirectory() as folder:
        database = str(Path(folder, "fuzz.db"))
        settings = Settings(db=database, keep_days=0, sockets_per_address=plenty, messages_per_second=plenty)
        context = AppContext(
            settings, loop.run_until_complete(open_registry(settings, ManualScheduler(), Randomness()))
        )

        def one_input(data):
            loop.run_until_complete(_visit(context, atheris.FuzzedDataProvider(data)))
            assert not faults.seen, faults.seen

        atheris.Setup(sys.argv, one_input)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
