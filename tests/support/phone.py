"""A device on a real socket."""

import asyncio
import json
from itertools import count

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

_ids = count()


class RefusalError(Exception):
    def __init__(self, error):
        super().__init__(error["code"])
        self.code, self.message, self.detail = error["code"], error["message"], error["detail"]


class Phone:
    """Reads only while a test awaits it, and keeps all that it was ever sent in `heard`."""

    def __init__(self, code, token=None):
        self.code, self.token = code, token
        self.socket = self.room = self.you = self.game = self.seq = None
        self.heard = []

    async def dial(self, port, **options):
        url = f"ws://127.0.0.1:{port}/api/tables/{self.code}/socket"
        self.socket = await connect(url, proxy=None, ping_interval=None, max_queue=None, **options)
        return self

    async def connect(self, port, **options):
        await self.dial(port, **options)
        await self.send({"type": "hello", "token": self.token})
        first = await self.until(lambda message: message["type"] != "welcome")
        if first["type"] == "error":
            raise RefusalError(first)
        return self

    async def drop(self):
        await self.socket.close()

    @property
    def is_open(self):
        return self.socket is not None and self.socket.close_code is None

    async def send(self, message):
        await self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))

    async def until(self, is_wanted):
        async with asyncio.timeout(30):
            while True:
                message = json.loads(await self.socket.recv())
                self._note(message)
                if is_wanted(message):
                    return message

    async def next(self, kind):
        return await self.until(lambda message: message["type"] == kind)

    async def until_closed(self):
        try:
            await self.until(lambda message: False)
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    async def catch_up(self):
        await self.send({"type": "ping"})
        await self.next("pong")

    async def post(self, kind, **fields):
        """Send a request without waiting, and return its id."""
        message = {"type": kind, "id": f"r{next(_ids)}", **fields}
        await self.send(message)
        return message["id"]

    async def reply_to(self, request_id):
        reply = await self.until(lambda message: request_id in (message.get("ack"), message.get("id")))
        if reply["type"] == "error":
            raise RefusalError(reply)
        return reply

    async def ask(self, kind, **fields):
        return await self.reply_to(await self.post(kind, **fields))

    async def move(self, kind, *, seat=None, decision=None, **fields):
        seat = self.seat if seat is None else seat
        decision = self.wait["decision"] if decision is None else decision
        return await self.ask("move", seat=seat, decision=decision, move={"type": kind, **fields})

    @property
    def person(self):
        return self.you["people"][0]

    @property
    def seat(self):
        return next(place for place, seat in enumerate(self.room["seats"]) if self.person in seat["people"])

    @property
    def seat_id(self):
        return self.room["seats"][self.seat]["id"]

    @property
    def hand(self):
        return self.game["hands"][0]["hand"]

    @property
    def board(self):
        return self.game["board"]

    @property
    def wait(self):
        return self.game["wait"]

    def news(self, kind):
        games = [message["game"] for message in self.heard if message.get("game")]
        return [item for game in games for item in game["news"] if item["type"] == kind]

    def _note(self, message):
        self.heard.append(message)
        if message["type"] == "welcome":
            self.token = message["token"]
        elif message["type"] == "update":
            self.seq, self.game = message["seq"], message["game"]
            self.room, self.you = message.get("room", self.room), message.get("you", self.you)
