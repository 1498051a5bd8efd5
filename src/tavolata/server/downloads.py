"""Answers that may be long. They are compressed as they are made, so none is ever whole in memory."""

import gzip
import io
from collections.abc import Iterable
from functools import partial

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

_CHUNK_BYTES = 64 * 1024


def pack(pieces: Iterable[bytes]) -> bytes:
    packed = io.BytesIO()
    with gzip.open(packed, "wb", compresslevel=6) as file:
        file.writelines(pieces)
    return packed.getvalue()


def packed_json(request: Request, packed: bytes, headers: dict[str, str]) -> Response:
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers = {**headers, "Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        return Response(packed, 200, headers, "application/json")
    file = gzip.GzipFile(fileobj=io.BytesIO(packed))
    return StreamingResponse(iter(partial(file.read, _CHUNK_BYTES), b""), 200, headers, "application/json")
