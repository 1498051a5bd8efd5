"""A quiet table at another address. It runs on threads, so that it never waits for the load's event loop."""

import json
import time
from contextlib import closing
from http.client import HTTPConnection
from itertools import count
from threading import Event

from websockets.sync.client import connect

from benchmarks.load.command import BenchError

_ELSEWHERE = {"X-Forwarded-For": "192.0.2.1"}
_MOVE_SECONDS = 0.1
_QR_SECONDS = 1.0
_TIMEOUT_SECONDS = 60


def moves(port: int, code: str, stop: Event) -> list[float]:
    """The seconds that each saved request took."""
    url = f"ws://127.0.0.1:{port}/api/tables/{code}/socket"
    with connect(url, additional_headers=_ELSEWHERE, proxy=None, compression=None) as socket:

        def ask(**request: object) -> float:
            start = time.perf_counter()
            socket.send(json.dumps(request))
            while (answer := json.loads(socket.recv(_TIMEOUT_SECONDS))).get("ack") != request["id"]:
                if answer["type"] == "error":
                    raise BenchError(f"The bystander was refused: {answer['message']}")
            return time.perf_counter() - start

        socket.send('{"type": "hello"}')
        times = [ask(type="join", id="join", name="Nonna")]
        serials = count()
        while not stop.wait(_MOVE_SECONDS):
            serial = next(serials)
            times.append(ask(type="edit", id=str(serial), person=1, name=f"Nonna {serial}"))
        return times


def qr_codes(port: int, code: str, stop: Event) -> list[float]:
    """The seconds that each took to come."""
    times: list[float] = []
    while not (times and stop.wait(_QR_SECONDS)):
        start = time.perf_counter()
        with closing(HTTPConnection("127.0.0.1", port, timeout=_TIMEOUT_SECONDS)) as connection:
            connection.request("GET", f"/api/tables/{code}/qr.svg", headers=_ELSEWHERE)
            if (status := connection.getresponse().status) != 200:
                raise BenchError(f"The bystander's QR code was answered with {status}.")
        times.append(time.perf_counter() - start)
    return times
