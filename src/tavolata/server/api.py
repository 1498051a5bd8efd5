"""The routes under /api."""

import asyncio
import io
from collections.abc import Callable, Iterable
from functools import partial
from typing import Annotated, Any

import segno
from msgspec import Meta, Raw, Struct, json
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tavolata import referee
from tavolata.games import RefusedError
from tavolata.kits import DEFAULT_GAME, DEFAULT_LANGUAGE, KITS
from tavolata.kits.presets import presets
from tavolata.server.adapters import Adapter, lan_adapters
from tavolata.server.addresses import for_phones, is_everywhere
from tavolata.server.context import AppContext
from tavolata.server.downloads import pack, packed_json
from tavolata.server.endpoints import (
    api_route,
    discard_body,
    json_response,
    language_of,
    layouts_header,
    read_body,
    read_json,
)
from tavolata.server.lanes import ClientWatch, Lane, require_client
from tavolata.server.limits import MAX_MESSAGE_BYTES
from tavolata.server.proxy_faults import no_upgrade
from tavolata.server.tunnel import Sharing
from tavolata.table.history import exports
from tavolata.table.lobby.host_commands import read_options
from tavolata.table.protocol.codes import fresh_token, key_of, read_code


class NewTable(Struct, forbid_unknown_fields=True):
    game: Annotated[str, Meta(max_length=32)] = DEFAULT_GAME
    language: referee.Language = DEFAULT_LANGUAGE
    options: dict[str, Raw] = {}
    """By game, what the table starts with in place of the defaults."""


class Invitation(Struct, omit_defaults=True):
    code: str
    url: str
    reachable: bool
    """False if only this machine can open `url`."""
    token: str | None = None
    """Only for whoever opens the table: the device that says hello with it is the host once it joins."""
    own_machine: bool = False
    """Whether the server's own machine is asking."""
    sharing: Sharing | None = None
    """With `--share`, how the public link is doing. `url` is that link while it is `on`."""


class AddressChoice(Struct, forbid_unknown_fields=True):
    address: str


class Device(Struct, forbid_unknown_fields=True):
    token: str


class GameInfo(Struct):
    name: str
    min_seats: int
    max_seats: int
    options: Any
    """The defaults."""


def _attachment(filename: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{filename}"'}


class Api:
    def __init__(self, context: AppContext) -> None:
        self._context, self._registry, self._limiter = context, context.registry, context.limiter
        self._qr_lane, self._export_lane, self._list_lane = Lane(), Lane(), Lane()

    def routes(self) -> list[Route]:
        route = partial(api_route, self._context)
        return [
            route("GET", "/api/games", self._games),
            route("GET", "/api/presets", self._presets),
            route("POST", "/api/tables", self._open_table),
            route("GET", "/api/tables/{code}", self._table),
            route("GET", "/api/tables/{code}/qr.svg", self._qr),
            route("GET", "/api/tables/{code}/games/{number:int}", self._export),
            route("GET", "/api/tables/{code}/games/{number:int}/replay", self._replay),
            route("POST", "/api/tables/{code}/lists", self._table_lists),
            route("GET", "/api/tables/{code}/socket", self._not_a_socket),
            route("POST", "/api/tables/{code}/socket", self._not_a_socket),
            route("GET", "/api/addresses", self._addresses),
            route("POST", "/api/addresses", self._choose_address),
            route("GET", "/api/lists", self._lists),
            route("POST", "/api/lists/read", self._read_lists),
            route("POST", "/api/lists/write", self._write_lists),
        ]

    def _invitation(self, request: Request, code: str) -> Invitation:
        context, caller = self._context, self._context.caller_of(request)
        settings, tunnel = context.settings, context.tunnel
        seen_at = f"{'https' if caller.is_secure else 'http'}://{request.url.netloc[:260]}"
        public_url = tunnel.url or (seen_at if caller.is_tunnelled else settings.public_url)
        port = request.scope["server"][1]
        base, is_reachable = for_phones(seen_at, settings.host, port, public_url, context.preferred_address)
        return Invitation(
            code, f"{base}/t/{code}", is_reachable, own_machine=caller.is_own_machine, sharing=tunnel.state
        )

    def _own_adapters(self, request: Request) -> list[Adapter]:
        if not self._context.caller_of(request).is_own_machine:
            raise RefusedError("not_own_machine", "Only the computer that Tavolata runs on may ask this.")
        host = self._context.settings.host
        return [adapter for adapter in lan_adapters() if is_everywhere(host) or adapter.address == host]

    async def _addresses(self, request: Request, address: str) -> Response:
        return json_response(self._own_adapters(request))

    async def _choose_address(self, request: Request, address: str) -> Response:
        adapters = self._own_adapters(request)
        chosen = read_json(await read_body(request, 1024), AddressChoice).address
        if all(adapter.address != chosen for adapter in adapters):
            raise RefusedError("no_such_address", "Tavolata is not listening on that address.")
        self._context.preferred_address = chosen
        return json_response(adapters)

    async def _not_a_socket(self, request: Request, address: str) -> Response:
        """A handshake that a proxy has cut down, or a page that asks why its socket does not open."""
        if "sec-websocket-key" in request.headers:
            self._context.proxy_faults.note_dropped_upgrade()
        raise no_upgrade()

    async def _known_code(self, request: Request) -> str:
        code = read_code(request.path_params["code"])
        await self._registry.require(code)
        return code

    async def _games(self, request: Request, address: str) -> Response:
        kits = KITS.items()
        return json_response(
            [GameInfo(name, kit.rules.min_seats, kit.rules.max_seats, kit.options_type()) for name, kit in kits]
        )

    async def _presets(self, request: Request, address: str) -> Response:
        return json_response(presets(request.query_params.get("game", DEFAULT_GAME), language_of(request)))

    async def _open_table(self, request: Request, address: str) -> Response:
        wanted = read_json(await read_body(request, 1024) or b"{}", NewTable)
        options = {game: read_options(game, raw) for game, raw in wanted.options.items()}
        self._limiter.admit_table(address)
        token = fresh_token()
        code = await self._registry.open_table(wanted.game, wanted.language, key_of(token), options)
        invitation = self._invitation(request, code)
        invitation.token = token
        return json_response(invitation, 201)

    async def _table(self, request: Request, address: str) -> Response:
        return json_response(self._invitation(request, await self._known_code(request)))

    async def _qr(self, request: Request, address: str) -> Response:
        url = self._invitation(request, await self._known_code(request)).url
        self._limiter.admit_heavy(address)
        async with self._qr_lane.lock_of(address):
            picture = await self._qr_lane.run(request, lambda: _qr_picture(url))
        return Response(picture, media_type="image/svg+xml")

    async def _finished_game(
        self, request: Request, address: str, write: Callable[[exports.Export], Iterable[bytes]]
    ) -> bytes:
        self._limiter.admit_heavy(address)
        code, number = read_code(request.path_params["code"]), request.path_params["number"]
        await discard_body(request)
        # The log is read in turn too, so that a queue of requests does not hold a copy of it each.
        async with self._export_lane.lock_of(address), self._export_lane.lock:
            await require_client(request)
            bodies = await self._registry.read_log(code)
            with ClientWatch(request) as watch:

                def work() -> bytes:
                    return pack(watch.over(write(exports.export(watch.over(bodies), number))))

                return await asyncio.to_thread(work)

    async def _export(self, request: Request, address: str) -> Response:
        packed = await self._finished_game(request, address, lambda game: [json.encode(game)])
        code, number = read_code(request.path_params["code"]), request.path_params["number"]
        return packed_json(request, packed, _attachment(f"tavolata-{code}-{number}.json"))

    async def _replay(self, request: Request, address: str) -> Response:
        return packed_json(request, await self._finished_game(request, address, exports.replay_json), {})

    async def _lists(self, request: Request, address: str) -> Response:
        return json_response(referee.catalogue(language_of(request)))

    async def _read_lists(self, request: Request, address: str) -> Response:
        self._limiter.admit_heavy(address)
        name, layout = request.query_params.get("name", ""), request.query_params.get("layout") or None
        # A body is read in its address's turn too, so that a queue of requests does not hold one each.
        async with self._list_lane.lock_of(address):
            data = await read_body(request, referee.MAX_FILE_BYTES, "lists_too_large")
            return await self._list_lane.run(request, lambda: _lists_in(data, name, layout))

    async def _table_lists(self, request: Request, address: str) -> Response:
        self._limiter.admit_heavy(address)
        key = key_of(read_json(await read_body(request, 1024), Device).token)
        async with self._export_lane.lock_of(address), self._export_lane.lock:
            await require_client(request)
            bodies = await self._registry.read_log(read_code(request.path_params["code"]))
            packed = await asyncio.to_thread(lambda: pack([json.encode(exports.own_lists(bodies, key))]))
        return packed_json(request, packed, {})

    async def _write_lists(self, request: Request, address: str) -> Response:
        self._limiter.admit_heavy(address)
        async with self._list_lane.lock_of(address):
            body = await read_body(request, MAX_MESSAGE_BYTES)
            data = await self._list_lane.run(request, lambda: _list_file(body, language_of(request)))
        return Response(data, 200, _attachment("tavolata-lists.csv"), "text/csv; charset=utf-8")


def _lists_in(data: bytes, name: str, layout: str | None) -> Response:
    lists = referee.read_lists(data, name, layout)
    return json_response(lists, 200, {"Tavolata-Layout": lists.layout, **layouts_header(lists.other_layouts)})


def _list_file(body: bytes, language: referee.Language) -> bytes:
    return referee.write_lists(referee.check_lists(read_json(body, list[referee.OwnList])), language)


def _qr_picture(url: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", border=3, light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue()
