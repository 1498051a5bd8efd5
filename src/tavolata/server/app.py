"""The HTTP side: the page and its files, the API, and the health checks."""

import mimetypes
import re

from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tavolata.server import metrics
from tavolata.server.api import Api
from tavolata.server.context import AppContext

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; manifest-src 'self'; "
    "worker-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
# Only the page needs any allowance. On each of its fifty files, they would be a tenth of a first visit.
_FILE_POLICY = "default-src 'none'; frame-ancestors 'none'"
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    # A page's address holds its room code, which a search link must not take along.
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]{1,253}(:\d{1,5})?")


class _SecurityHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Older Safari does not count a page's own socket as 'self'.
        host = Headers(scope=scope).get("host", "")
        policy = f"{_POLICY} ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else _POLICY
        if scope.get("path", "").startswith("/static/"):
            policy = _FILE_POLICY

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update({**_HEADERS, "Content-Security-Policy": policy})
            await send(message)

        await self._app(scope, receive, send_with_headers)


async def _client_disconnected(request: Request, error: Exception) -> Response:
    return Response(status_code=400)


def make_app(context: AppContext) -> Starlette:
    # Windows takes these from its registry, where they are often wrong.
    for suffix, kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(kind, suffix)
    mimetypes.add_type("application/manifest+json", ".webmanifest")

    async def service_worker(request: Request) -> Response:
        return FileResponse(context.page.folder / "sw.js")

    async def healthz(request: Request) -> Response:
        return PlainTextResponse("ok\n")

    async def readyz(request: Request) -> Response:
        is_ready = await context.registry.is_ready()
        return PlainTextResponse("ready\n") if is_ready else PlainTextResponse("The database is failing.\n", 503)

    routes: list[BaseRoute] = [
        *Api(context).routes(),
        Mount("/static", StaticFiles(directory=context.page.folder)),
        Route("/", context.page.respond),
        Route("/t/{rest:path}", context.page.respond),
        Route("/sw.js", service_worker),
        Route("/healthz", healthz),
        Route("/readyz", readyz),
        *([metrics.route(context)] if context.settings.metrics else []),
    ]
    return Starlette(
        routes=routes,
        middleware=[Middleware(_SecurityHeaders), Middleware(GZipMiddleware, minimum_size=256, compresslevel=6)],
        exception_handlers={ClientDisconnect: _client_disconnected},
    )
