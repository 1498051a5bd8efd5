"""The files in deploy/, run with nothing changed but their ports and paths."""

import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from tests.support.postgres import free_port

ROOT = Path(__file__).parents[2]
UNIT = (ROOT / "deploy/tavolata.service").read_text()
NAME = "games.example.org"

# Every caller is on loopback, so each says in X-Test-Peer which address nginx should take it to have.
_MAIN = """
    daemon off;
    master_process off;
    pid nginx.pid;
    events { worker_connections 4096; }
    http {
        access_log off;
        client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp;
        scgi_temp_path temp;
        set_real_ip_from 127.0.0.1;
        real_ip_header X-Test-Peer;
        include site.conf;
    }
"""


def unit_values(key):
    return [line.removeprefix(f"{key}=") for line in UNIT.splitlines() if line.startswith(f"{key}=")]


@dataclass
class Front:
    plain_port: int
    port: int
    tls: ssl.SSLContext


def certify(folder):
    command = f"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN={NAME}"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(f"{command} {files}".split(), cwd=folder, check=True, capture_output=True)


@contextmanager
def nginx(folder, *node_ports, changes=None):
    certify(folder)
    front = Front(free_port(), free_port(), ssl.create_default_context(cafile=folder / "fullchain.pem"))
    site = (ROOT / "deploy/nginx.conf").read_text()
    (node,) = re.findall(r"server 127\.0\.0\.1:8000.*;", site)
    for theirs, ours in {
        "listen 80": f"listen 127.0.0.1:{front.plain_port}",
        "listen 443": f"listen 127.0.0.1:{front.port}",
        node: "".join(node.replace("8000", str(port)) for port in node_ports),
        f"/etc/letsencrypt/live/{NAME}/": "",
        **(changes or {}),
    }.items():
        assert theirs in site
        site = site.replace(theirs, ours)
    (folder / "site.conf").write_text(site)
    (folder / "nginx.conf").write_text(_MAIN)
    command = [shutil.which("nginx") or "/usr/sbin/nginx", "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as process:
        try:
            while not _is_listening(front.port):
                assert process.poll() is None, "nginx did not start"
                time.sleep(0.01)
            yield front
        finally:
            process.terminate()


def _is_listening(port):
    with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
