"""The HTTP side: the page and its files, the API, and the health checks."""

import asyncio
import re
from weakref import WeakValueDictionary

from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tavolata.server import metrics
from tavolata.server.api import Api
from tavolata.server.context import AppContext
from tavolata.server.referee_api import RefereeApi

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; font-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "connect-src 'self'"
)
# Only the page needs any allowance. On each of its ninety files, they would be a tenth of a first visit.
_FILE_POLICY = "default-src 'none'; frame-ancestors 'none'"
_HEADERS = {"X-Content-Type-Options": "nosniff", "Cache-Control": "no-cache"}
_STARTS_AT_ONCE = 2
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]{1,253}(:\d{1,5})?")


def _policies(scope: Scope) -> dict[str, str]:
    if scope.get("path", "").startswith("/static/"):
        return {"Content-Security-Policy": _FILE_POLICY}
    # Older Safari does not count a page's own socket as 'self'.
    host = Headers(scope=scope).get("host", "")
    return {
        "Content-Security-Policy": f"{_POLICY} ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else _POLICY,
        # A page's address holds its room code, which a search link must not take along.
        "Referrer-Policy": "same-origin",
    }


class _SecurityHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = {**_HEADERS, **_policies(scope)}

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(headers)
            await send(message)

        await self._app(scope, receive, send_with_headers)


class _Paced:
    """Only a few of an address's requests begin in each round of the event loop, so others are served in between."""

    def __init__(self, app: ASGIApp, context: AppContext) -> None:
        self._app, self._context = app, context
        self._starting = WeakValueDictionary[str, asyncio.Semaphore]()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        address = self._context.caller_of(Request(scope)).address
        async with self._starting.setdefault(address, asyncio.Semaphore(_STARTS_AT_ONCE)):
            await asyncio.sleep(0)
        await self._app(scope, receive, send)


async def _client_disconnected(request: Request, error: Exception) -> Response:
    return Response(status_code=400)


def make_app(context: AppContext) -> Starlette:
    async def healthz(request: Request) -> Response:
        return PlainTextResponse("ok\n")

    async def readyz(request: Request) -> Response:
        is_ready = await context.registry.is_ready()
        return PlainTextResponse("ready\n") if is_ready else PlainTextResponse("The database is failing.\n", 503)

    routes: list[BaseRoute] = [
        *Api(context).routes(),
        *RefereeApi(context).routes(),
        Route("/static/{name:path}", context.page.file),
        Route("/", context.page.html),
        Route("/box", context.page.html),
        Route("/daily", context.page.html),
        Route("/t/{rest:path}", context.page.html),
        Route("/sw.js", context.page.service_worker),
        Route("/healthz", healthz),
        Route("/readyz", readyz),
        *([metrics.route(context)] if context.settings.metrics else []),
    ]
    return Starlette(
        routes=routes,
        middleware=[
            Middleware(_Paced, context),
            Middleware(_SecurityHeaders),
            Middleware(GZipMiddleware, minimum_size=256, compresslevel=6),
        ],
        exception_handlers={ClientDisconnect: _client_disconnected},
    )
