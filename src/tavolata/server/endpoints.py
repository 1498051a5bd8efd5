"""What the routes under /api share: reading a request, answering in JSON, and refusing."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from msgspec import json
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tavolata import referee
from tavolata.games import RefusedError
from tavolata.kits import DEFAULT_LANGUAGE
from tavolata.server.context import AppContext
from tavolata.server.limits import MAX_MESSAGE_BYTES
from tavolata.table.protocol.decoding import UNREADABLE, bad_message
from tavolata.table.protocol.views import Problem

T = TypeVar("T")

_MOST_DISCARDED_BYTES = 2 * MAX_MESSAGE_BYTES
"""As much as deploy/nginx.conf lets through."""
_MOST_DISCARDING_SECONDS = 1.0
_STATUS = {
    "bad_origin": 403,
    "not_host": 403,
    "not_own_machine": 403,
    "no_such_table": 404,
    "no_such_game": 404,
    "unknown_list": 404,
    "not_over": 409,
    "too_large": 413,
    "lists_too_large": 413,
    "no_upgrade": 426,
    "rate_limited": 429,
    "too_many_new_tables": 429,
    "too_many_wrong_codes": 429,
    "damaged": 500,
    "database_full": 503,
    "storage": 503,
    "too_many_tables": 503,
}


def api_route(
    context: AppContext, method: str, path: str, handle: Callable[[Request, str], Awaitable[Response]]
) -> Route:
    """`handle` gets the request and its address. What it refuses is answered as a `Problem`."""

    async def endpoint(request: Request) -> Response:
        address = context.caller_of(request).address
        try:
            context.check_origin(request.headers)
            if "code" in request.path_params:
                context.limiter.admit_code(address)
            return await handle(request, address)
        except referee.ListFileError as error:
            problem = Problem(f"lists_{error.code}", str(error), error.detail)
            return json_response(problem, 400, layouts_header(error.other_layouts))
        except RefusedError as error:
            context.limiter.note_refusal(address, error)
            await discard_body(request)
            return json_response(Problem(error.code, str(error), error.detail), _STATUS.get(error.code, 400))

    return Route(path, endpoint, methods=[method])


def json_response(value: Any, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(json.encode(value), status, headers, "application/json")


async def read_body(request: Request, most: int, code: str = "too_large") -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise RefusedError(code, f"At most {most // 1024} KiB can be sent.", limit=most // 1024)
    return bytes(body)


async def discard_body(request: Request) -> None:
    """Closing with data unread resets the connection, and a proxy that is still sending never sees the refusal."""
    left = _MOST_DISCARDED_BYTES
    with suppress(RuntimeError, TimeoutError):  # RuntimeError: it had been read to its end already.
        async with asyncio.timeout(_MOST_DISCARDING_SECONDS):
            async for chunk in request.stream():
                if (left := left - len(chunk)) < 0:
                    return


def read_json(data: bytes, kind: type[T]) -> T:
    try:
        return json.decode(data, type=kind)
    except UNREADABLE as error:
        raise bad_message(error) from None


def language_of(request: Request) -> referee.Language:
    return known_language(request.query_params.get("lang", DEFAULT_LANGUAGE))


def known_language(language: str) -> referee.Language:
    if language not in referee.LANGUAGES:
        raise RefusedError("bad_message", f"The languages are {' and '.join(referee.LANGUAGES)}.")
    return language


def layouts_header(layouts: tuple[str, ...]) -> dict[str, str]:
    return {"Tavolata-Other-Layouts": ",".join(layouts)} if layouts else {}
