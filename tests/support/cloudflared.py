"""A stand-in for `cloudflared tunnel`, all on loopback. Run as a program, it serves `--metrics` and an edge.

The edge passes `Host` on, and adds the caller's address, which a test gives in X-Test-Peer. The files in its folder
steer it: it is connected while `connected` exists, and writes its process id and the edge's port to `running`.
"""

import argparse
import asyncio
import json
import os
import re
import shlex
import signal
import sys
from contextlib import suppress
from pathlib import Path

HOSTNAME = "quattro-parole-a-caso.tunnel.test"
LINK = f"https://{HOSTNAME}"


class StandIn:
    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        self.program = folder / "cloudflared"
        self.program.write_text(f'#!/bin/sh\nexec {shlex.join([sys.executable, __file__, str(folder)])} "$@"\n')
        self.program.chmod(0o755)

    def connect(self):
        (self.folder / "connected").touch()

    def disconnect(self):
        (self.folder / "connected").unlink()

    def die(self):
        os.kill(self.facts["pid"], signal.SIGKILL)

    @property
    def facts(self):
        return json.loads((self.folder / "running").read_text())


async def _copy(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


async def _serve(folder, url, metrics):
    async def status(reader, writer):
        path = (await reader.readuntil(b"\r\n\r\n")).split()[1]
        is_ready = path != b"/ready" or (folder / "connected").exists()
        writer.write(f"HTTP/1.0 {200 if is_ready else 503} -\r\n\r\n{json.dumps({'hostname': HOSTNAME})}".encode())
        writer.close()

    async def edge(reader, writer):
        head = (await reader.readuntil(b"\r\n\r\n")).decode()[:-2]
        peer = re.search(r"X-Test-Peer: (\S+)", head)
        added = f"CF-Connecting-IP: {peer[1]}\r\nX-Forwarded-For: {peer[1]}\r\n" if peer else ""
        closing = "" if "Upgrade:" in head else "Connection: close\r\n"
        from_origin, to_origin = await asyncio.open_connection(*url.removeprefix("http://").split(":"))
        to_origin.write(f"{head}{added}{closing}\r\n".encode())
        await asyncio.gather(_copy(reader, to_origin), _copy(from_origin, writer))

    print('ERR Post "https://api.tunnel.test/tunnel": a look-alike address', file=sys.stderr)
    front = await asyncio.start_server(edge, "127.0.0.1", 0)
    facts = {"pid": os.getpid(), "port": front.sockets[0].getsockname()[1], "variables": list(os.environ)}
    (folder / "running").write_text(json.dumps(facts))
    await (await asyncio.start_server(status, *metrics.split(":"))).serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--url", required=True)
    parser.add_argument("--metrics", required=True)
    given = parser.parse_args()
    asyncio.run(_serve(given.folder, given.url, given.metrics))
