"""The one HTML page, and the build id by which an open page knows that its server has been upgraded."""

import hashlib
from importlib.metadata import version
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

WEB = Path(__file__).parent.parent / "web"


def build_id(release: str, folder: Path) -> str:
    """A short hash of names and contents alone, so that it is the same wherever one release is installed."""
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    digest = hashlib.sha256(release.encode())
    for name in sorted(files):
        content = files[name].read_bytes()
        digest.update(f"\0{name}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:12]


class Page:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.build = build_id(version("tavolata"), folder)
        self.html = (folder / "index.html").read_bytes().replace(b"{build}", self.build.encode())

    async def respond(self, request: Request) -> Response:
        # Weak, because the same page goes out both gzipped and plain.
        headers = {"ETag": f'W/"{self.build}"', "Tavolata-Build": self.build}
        if request.headers.get("if-none-match") == headers["ETag"]:
            return Response(status_code=304, headers=headers)
        return HTMLResponse(self.html, headers=headers)
