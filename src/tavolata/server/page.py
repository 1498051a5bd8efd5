"""The client's files, and the build id by which an open page knows that its server has been upgraded."""

import gzip
import hashlib
import re
from functools import cache
from importlib.metadata import version
from pathlib import Path, PurePosixPath

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

WEB = Path(__file__).parent.parent / "web"

# Not from `mimetypes`: Windows takes those from its registry, where they are often wrong.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_COMMENT_LINES = re.compile(rb"^ *(//.*|/\*(?:[^*]|\*(?!/))*\*/)\r?$", re.MULTILINE)


def read_files(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def build_id(release: str, files: dict[str, bytes]) -> str:
    """A short hash of names and contents alone, so that it is the same wherever one release is installed."""
    digest = hashlib.sha256(release.encode())
    for name, content in sorted(files.items()):
        digest.update(f"\0{name}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:12]


def without_comments(code: bytes) -> bytes:
    """Empties the lines that hold only a comment. Most are types, and the other lines keep their numbers."""
    return _COMMENT_LINES.sub(lambda comment: b"\n" * comment[0].count(b"\n"), code)


@cache
def _compressed(name: str, content: bytes) -> bytes:
    is_own_code = name.endswith((".js", ".css")) and not name.startswith("vendor/")
    return gzip.compress(without_comments(content) if is_own_code else content)


class Page:
    """It reads the files once, so a server never sends one of another release, whatever happens to its folder."""

    def __init__(self, folder: Path = WEB) -> None:
        self._files = read_files(folder)
        self.build = build_id(version("tavolata"), self._files)
        self._files["index.html"] = self._files["index.html"].replace(b"{build}", self.build.encode())

    async def html(self, request: Request) -> Response:
        response = self._respond(request, "index.html")
        response.headers["Tavolata-Build"] = self.build
        return response

    async def file(self, request: Request) -> Response:
        return self._respond(request, request.path_params["name"])

    async def service_worker(self, request: Request) -> Response:
        return self._respond(request, "sw.js")

    def _respond(self, request: Request, name: str) -> Response:
        if name not in self._files:
            raise HTTPException(404)
        # Weak, because the same file goes out both gzipped and plain.
        headers = {"ETag": f'W/"{self.build}"', "Vary": "Accept-Encoding"}
        if request.headers.get("if-none-match") == headers["ETag"]:
            return Response(status_code=304, headers=headers)
        content = self._files[name]
        if "gzip" in request.headers.get("accept-encoding", ""):
            content = _compressed(name, content)
            headers["Content-Encoding"] = "gzip"
        return Response(content, headers=headers, media_type=_TYPES.get(PurePosixPath(name).suffix, "text/plain"))
